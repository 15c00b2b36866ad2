export { archiveKind, isZipFile } from "./archives.js";
export { isOtherArchive, isZip, nameOf, UnreadableError } from "./entry.js";
export type { Entry } from "./entry.js";
export { MOST_UNPACKED_MIB, readHandIn } from "./hand-in.js";
export { openPath } from "./open.js";
export { openZip } from "./zip.js";
export type { Listing } from "./zip.js";
