export { expectManyStarts } from "../languages/python/driver-files.js";
export { checkPath } from "./check.js";
export { copyLab } from "./copy.js";
export { locateLab } from "./locate.js";
export { openLab, verifyLab } from "./open.js";
export type { OpenLab } from "./open.js";
export { writePage } from "./page.js";
export { writeStarter } from "./starter.js";
export { weighted } from "./weights-file.js";
