import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { hostname, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { isSystemError, reasonOf } from "@tapete/errors/system";
import { MachineError } from "@tapete/judge/model";
import { remove } from "../disk/remove.js";
import { endAllGroups } from "./groups.js";

const REMOVAL_TRIES = 10;
const RETRY_MILLISECONDS = 50;
/** A folder is named for the process that made it, and for where that number means something. */
const SCRATCH = /^\.tapete-(?<pid>\d+)-(?<machine>\w+)-\w{6}$/;
const PID_NAMESPACE = "/proc/self/ns/pid";

let machineTag: string | undefined;
const folders = new Set<string>();
/** Finding a real path takes a look at each folder on the way, so it is done once for each parent. */
const realPaths = new Map<string, string>();

/** Makes an empty folder, which lasts until `removeScratch` or `cleanUp`, or else the next run. */
export function makeScratch(parent = tmpdir()): string {
  const folder = orMachineError(parent, () => {
    if (!realPaths.has(parent)) {
      realPaths.set(parent, realpathSync(parent));
      removeAbandoned(parent);
    }
    return mkdtempSync(join(realPaths.get(parent)!, `.tapete-${process.pid}-${thisMachine()}-`));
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

/** Removes what this user's killed runs left, since it holds students' code. */
function removeAbandoned(parent: string): void {
  try {
    for (const name of readdirSync(parent)) {
      const { pid, machine } = SCRATCH.exec(name)?.groups ?? {};
      if (pid === undefined || machine !== thisMachine() || !isGone(Number(pid))) continue;
      const stats = lstatSync(join(parent, name), { throwIfNoEntry: false });
      // Windows has no user ids, and gives each user a temporary folder of their own.
      const isOwn = process.getuid === undefined || stats?.uid === process.getuid();
      if (isOwn) removeScratch(join(parent, name));
    }
  } catch (error) {
    // A folder that cannot be listed may still be written in.
    if (!isSystemError(error)) throw error;
  }
}

function isGone(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return isSystemError(error) && error.code === "ESRCH";
  }
}

/** Another computer or container may share the folder, and its processes would all seem gone. */
function thisMachine(): string {
  return (machineTag ??= tagOfMachine());
}

function tagOfMachine(): string {
  const namespace = existsSync(PID_NAMESPACE) ? readlinkSync(PID_NAMESPACE) : "";
  return createHash("sha256")
    .update(hostname() + namespace)
    .digest("hex")
    .slice(0, 8);
}

function orMachineError<T>(folder: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new MachineError(`Cannot write in ${folder}: ${reasonOf(error)}`);
  }
}
