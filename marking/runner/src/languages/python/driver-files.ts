// Compiling the driver is a third of the time of a student's short run. So once many have started,
// the rest use a compiled copy. It is not kept beside the shipped files, which may be read-only.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { makeScratch } from "../../process/scratch.js";
import { python } from "../../process/toolchains.js";
import { shipped } from "../../shipped.js";

const WORTH_COMPILING = 12;
const COMPILE = `
import glob, os, py_compile, sys
os.chdir(sys.argv[1])
for path in glob.glob("**/*.py", recursive=True):
    py_compile.compile(path, os.path.join(sys.argv[2], path + "c"), doraise=True)`;

let starts = 0;
let isReady = false;
let compiled: string | undefined;

/** Says that a class is to be marked, so that not even its first starts wait for the count. */
export function expectManyStarts(): void {
  starts = WORTH_COMPILING;
}

export function countStart(): void {
  starts += 1;
}

/** The driver's main file. The rest of it is in the same folder. */
export function driverFile(): string {
  const source = shipped("drivers/python");
  if (starts < WORTH_COMPILING) return join(source, "driver.py");
  if (compiled === undefined || !existsSync(compiled)) {
    compiled = makeScratch();
    const args = ["-I", "-S", "-c", COMPILE, source, compiled];
    isReady = spawnSync(python(), args, { windowsHide: true }).status === 0;
  }
  return isReady ? join(compiled, "driver.pyc") : join(source, "driver.py");
}
