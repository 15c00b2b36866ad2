/** The method that Node's `console.log` asks an object for. Naming it needs no `node:` import. */
export const INSPECT: unique symbol = Symbol.for("nodejs.util.inspect.custom");

/** The options that Node passes to that method, as far as they are used here. */
export interface InspectOptions {
  readonly depth: number | null;
  readonly maxArrayLength: number | null;
}

/** Node's `util.inspect`, which it passes too. */
export type Inspect = (value: unknown, options: InspectOptions) => string;
