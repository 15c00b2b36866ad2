// A game keeps its state under these. A test's deep comparison sees such a field, unlike a #private
// one, and no subclass's own field can clash with it.
export const DEAL = Symbol("deal");
export const EXAMINED = Symbol("examined");
