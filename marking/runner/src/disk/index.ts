export { shipped } from "../shipped.js";
export { remove } from "./remove.js";
export { shellWord } from "./shell-word.js";
export { parseFile } from "./small-file.js";
export { csvText } from "./spreadsheet.js";
export { isSystemError, reasonOf } from "./system-errors.js";
