export { markClass } from "./mark-class.js";
export type { ClassOptions } from "./summary/marked-class.js";
export { summaryLines } from "./summary/summary.js";
