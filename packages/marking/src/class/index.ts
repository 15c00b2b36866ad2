export { markClass } from "./mark-class.js";
export type { ClassOptions } from "./mark-class.js";
export { summaryLines } from "./summary.js";
