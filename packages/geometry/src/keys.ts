// A value keeps its contents under these. A test's deep comparison sees such a field, unlike a
// #private one, and no subclass's own field can clash with it.
export const X = Symbol("x");
export const Y = Symbol("y");
export const VERTEX = Symbol("vertex");
export const MIDA = Symbol("mida");
