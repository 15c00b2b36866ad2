export { checkPath } from "./check.js";
export { labNamed } from "./open.js";
export { markLines } from "../report/mark-lines.js";
export { markJson } from "../score/mark.js";
export { writeStarter } from "./handout.js";
