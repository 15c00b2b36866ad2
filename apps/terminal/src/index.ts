export { exit, exitOn, isExiting, onAnyExit } from "./exit.js";
export { EXIT_IMPLEMENTATION, reportError } from "./failure.js";
export { jsonOption, wholeNumber } from "./options.js";
export { counted, emit, grouped, print, printJson, write } from "./output.js";
export { printable } from "./printable.js";
export { newProgram, runProgram } from "./program.js";
export { withProgress } from "./progress.js";
export { paint } from "./style.js";
export type { Style } from "./style.js";
