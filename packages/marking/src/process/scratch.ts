import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { isSystemError, MachineError, reasonOf } from "../errors.js";
import { endAllGroups } from "./groups.js";

const folders = new Set<string>();

/** Makes an empty folder, which lasts until `removeScratch` or `cleanUp`. */
export function makeScratch(parent = tmpdir()): string {
  const folder = orMachineError(parent, () => realpathSync(mkdtempSync(join(parent, ".tapete-"))));
  folders.add(folder);
  return folder;
}

export function removeScratch(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A scanner may hold a new program open for a while. A leftover folder is no reason to fail.
  }
  folders.delete(folder);
}

/** Writes files, by their relative paths, into a folder that need not exist yet. */
export function writeFiles(folder: string, files: Iterable<[string, Buffer | string]>): void {
  orMachineError(folder, () => {
    for (const [path, contents] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), Buffer.from(contents));
    }
  });
}

/** Ends every process and removes every scratch folder. Call it however the program ends. */
export function cleanUp(): void {
  endAllGroups();
  folders.forEach(removeScratch);
}

function orMachineError<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new MachineError(`Cannot write in ${folder}: ${reasonOf(error)}`);
  }
}
