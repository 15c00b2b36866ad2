// A value keeps its contents under these. A test's deep comparison sees such a field, unlike a
// #private one, and no subclass's own field can clash with it.
export const DIMENSIONS = Symbol("dimensions");
export const CARDS = Symbol("cards");
export const DEAL = Symbol("deal");
export const MOVES = Symbol("moves");
export const SCORES = Symbol("scores");
export const HIDDEN = Symbol("hidden");
