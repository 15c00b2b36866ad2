export { checkPath } from "./check.js";
export { labNamed } from "./open.js";
export { markLines } from "../report/mark-lines.js";
export { markJson } from "../report/mark-json.js";
export { inEnglish } from "../report/en/english.js";
export { writeStarter } from "./handout.js";
