/** The method that Node's `console.log` asks an object for. Naming it needs no `node:` import. */
export const INSPECT: unique symbol = Symbol.for("nodejs.util.inspect.custom");

/** Node's `util.inspect`, which it passes to that method. */
export type Inspect = (value: unknown, options: object) => string;
