export { SEPARATORS } from "./head.js";
export { openTable } from "./open-table.js";
export type { OpenTable } from "./open-table.js";
export { squaresToDraw } from "./squares-to-draw.js";
