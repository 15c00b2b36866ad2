import { isUtf8 } from "node:buffer";
import { lstatSync, readdirSync, type PathLike } from "node:fs";
import { readFile } from "node:fs/promises";
import { sep } from "node:path";
import { isSystemError, reasonOf } from "@tapete/errors/system";
import { isClutter, tooManyEntries, UnreadableError, type Entry } from "./entry.js";

/** The errors that come from one file. Any other is the machine's. */
const OF_THE_FILE = new Set(["EACCES", "EBUSY", "EPERM", "ENOENT", "ENAMETOOLONG"]);

/** Everything under a folder but its clutter and the folder `except`. Links are not followed. */
export function listFolder(root: string, limit: number, except?: string): Entry[] {
  const entries: Entry[] = [];

  /** Names are bytes, since unzipping on Linux can leave some that are not UTF-8. */
  function visit(folder: Buffer, path: readonly string[]): void {
    const names = readdirSync(folder, "buffer").sort((a, b) => a.compare(b));
    for (const name of names) {
      const inner = [...path, name.toString(isUtf8(name) ? "utf8" : "latin1")];
      const full = Buffer.concat([folder, Buffer.from(sep), name]);
      if (isClutter(String(name)) || String(full) === except) continue;
      if (entries.length >= limit) throw tooManyEntries(limit);
      try {
        const stats = lstatSync(full);
        if (stats.isDirectory()) visit(full, inner);
        const type = stats.isDirectory() ? "folder" : stats.isFile() ? "file" : "link";
        entries.push({ ...fileEntry(full, inner, stats.isFile() ? stats.size : 0), type });
      } catch (error) {
        // It could hold the work, so it stays, as something that is not followed.
        if (!isOfTheFile(error)) throw error;
        entries.push({ ...fileEntry(full, inner, 0), type: "link" });
      }
    }
  }

  visit(Buffer.from(root), []);
  return entries;
}

export function fileEntry(full: PathLike, path: readonly string[], size: number): Entry {
  const read = (): Promise<Buffer> =>
    readFile(full).catch((error: unknown) => {
      throw isOfTheFile(error)
        ? new UnreadableError({ kind: "refusedBySystem", reason: reasonOf(error) })
        : error;
    });
  return { path: path.map((name) => name.normalize()), type: "file", size, read };
}

function isOfTheFile(error: unknown): boolean {
  return isSystemError(error) && OF_THE_FILE.has(error.code ?? "");
}
