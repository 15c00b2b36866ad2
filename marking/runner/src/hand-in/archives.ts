import { closeSync, openSync, readSync } from "node:fs";
import { isOtherArchive, isZip, nameOf, UnreadableError, type Entry } from "./entry.js";

/** Not worth looking into: large, or a zip only in the way that a document is. */
const DOCUMENT = /\.(pdf|png|jpe?g|gif|mp4|mov|exe|(doc|xls|ppt)[xm]|od[tspg]|pages|jar|whl)$/i;
const ZIP = "504b0304";
/** The first bytes of a rar, a 7z and a gzip. */
const OTHER_ARCHIVE = /^(526172211a07|377abcaf271c|1f8b08)/;

/** Which kind of archive a file is, if any: by its name, or else by its first bytes. */
export async function archiveKind(entry: Entry): Promise<"zip" | "other" | undefined> {
  const name = nameOf(entry);
  if (isZip(name)) return "zip";
  if (isOtherArchive(name)) return "other";
  if (DOCUMENT.test(name)) return undefined;
  try {
    const start = (await entry.read()).toString("hex", 0, 6);
    return start.startsWith(ZIP) ? "zip" : OTHER_ARCHIVE.test(start) ? "other" : undefined;
  } catch (error) {
    if (error instanceof UnreadableError) return undefined;
    throw error;
  }
}

/** The same question, of a file on the disk that may be too large to read whole. */
export function isZipFile(path: string): boolean {
  if (isZip(path) || DOCUMENT.test(path)) return isZip(path);
  const start = Buffer.alloc(ZIP.length / 2);
  const file = openSync(path, "r");
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return start.toString("hex") === ZIP;
}

export function isDocument(name: string): boolean {
  return DOCUMENT.test(name);
}
