export { checkModules, modulesIn } from "./check.js";
export { reportLines } from "./report-lines.js";
export { reportsCsv } from "./report.js";
export { adtStarter } from "./starter.js";
