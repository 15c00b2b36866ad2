export { adjusted } from "./adjustment.js";
export type { AdjustedMark, Adjustment, Change } from "./adjustment.js";
export { byPart, rangeOf } from "./mark.js";
export type { Mark, Part, Range, Result } from "./mark.js";
export { inPartOrder } from "./order.js";
export { scaled } from "./scale.js";
export { reweighted } from "./weights.js";
