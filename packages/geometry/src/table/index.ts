export { findStart } from "./header.js";
export type { Row } from "./row.js";
export { SquareTable } from "./square-table.js";
export type { TableOptions } from "./square-table.js";
