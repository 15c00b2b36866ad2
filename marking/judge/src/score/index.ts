export { adjusted, isInDoubt } from "./adjustment.js";
export type { AdjustedMark, Adjustment, Change } from "./adjustment.js";
export type { Mark, Result } from "./mark.js";
export { scaled } from "./scale.js";
export { reweighted } from "./weights.js";
