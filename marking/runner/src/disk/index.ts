export { shipped } from "../shipped.js";
export { remove } from "./remove.js";
export { parseFile } from "./small-file.js";
export { csvText } from "./spreadsheet.js";
