import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { MachineError } from "@tapete/judge/model";
import { remove } from "../disk/remove.js";
import { isSystemError, reasonOf } from "../disk/system-errors.js";
import { endAllGroups } from "./groups.js";

const REMOVAL_TRIES = 10;
const RETRY_MILLISECONDS = 50;

const folders = new Set<string>();
/** Finding a real path takes a look at each folder on the way, so it is done once for each parent. */
const realPaths = new Map<string, string>();

/** Makes an empty folder, which lasts until `removeScratch` or `cleanUp`. */
export function makeScratch(parent = tmpdir()): string {
  const folder = orMachineError(parent, () => {
    if (!realPaths.has(parent)) realPaths.set(parent, realpathSync(parent));
    return mkdtempSync(join(realPaths.get(parent)!, ".tapete-"));
  });
  folders.add(folder);
  return folder;
}

/** A folder that cannot be removed is left, since that is no reason to fail. */
export function removeScratch(folder: string): void {
  folders.delete(folder);
  for (let tries = 0; tries < REMOVAL_TRIES; tries++) {
    try {
      return remove(folder);
    } catch {
      // On Windows, a scanner or a process that is still ending holds its files for a moment.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MILLISECONDS);
    }
  }
}

/** Writes files, by their relative paths, into a folder that need not exist yet. */
export function writeFiles(
  folder: string,
  files: Iterable<readonly [string, Uint8Array | string]>,
): void {
  const made = new Set(folders);
  orMachineError(folder, () => {
    for (const [path, contents] of files) {
      const parent = dirname(join(folder, path));
      if (!made.has(parent)) mkdirSync(parent, { recursive: true });
      made.add(parent);
      writeFileSync(join(folder, path), contents);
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
