import { lstatSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { isSystemError, reasonOf } from "../errors.js";
import { isClutter, tooManyEntries, UnreadableError, type Entry } from "./entry.js";

/** The errors that come from one file. Any other is the machine's. */
const OF_THE_FILE = new Set(["EACCES", "EPERM", "ENOENT", "ENAMETOOLONG"]);

/** Everything under a folder but its clutter and the folder `except`. Links are not followed. */
export function listFolder(root: string, limit: number, except?: string): Entry[] {
  const entries: Entry[] = [];
  function visit(path: readonly string[]): void {
    for (const name of readdirSync(join(root, ...path)).sort()) {
      const inner = [...path, name];
      const full = join(root, ...inner);
      if (isClutter(name) || full === except) continue;
      if (entries.length === limit) throw tooManyEntries(limit);
      try {
        const stats = lstatSync(full);
        if (stats.isDirectory()) visit(inner);
        const type = stats.isDirectory() ? "folder" : stats.isFile() ? "file" : "link";
        entries.push({ ...fileEntry(full, inner, stats.isFile() ? stats.size : 0), type });
      } catch (error) {
        // It could hold the work, so it stays, as something that is not followed.
        if (!isOfTheFile(error)) throw error;
        entries.push({ ...fileEntry(full, inner, 0), type: "link" });
      }
    }
  }
  visit([]);
  return entries;
}

export function fileEntry(full: string, path: readonly string[], size: number): Entry {
  const read = (): Promise<Buffer> =>
    readFile(full).catch((error: unknown) => {
      throw isOfTheFile(error) ? new UnreadableError(`cannot be read: ${reasonOf(error)}`) : error;
    });
  return { path: path.map((name) => name.normalize()), type: "file", size, read };
}

function isOfTheFile(error: unknown): boolean {
  return isSystemError(error) && OF_THE_FILE.has(error.code ?? "");
}
