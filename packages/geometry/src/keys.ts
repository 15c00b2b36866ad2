// A value keeps its contents under these. A test's deep comparison sees such a field, unlike a
// #private one, and no subclass's own field can clash with it.
export const X = Symbol("x");
export const Y = Symbol("y");
export const VERTEX = Symbol("vertex");
export const MIDA = Symbol("mida");

/** The method that Node's `console.log` asks an object for. Naming it needs no `node:` import. */
export const INSPECT: unique symbol = Symbol.for("nodejs.util.inspect.custom");
