export { checkPath } from "./check.js";
export { labNamed } from "./labs.js";
export { markLines } from "./mark-lines.js";
export { markJson } from "./mark.js";
export { writeStarter } from "./starter.js";
