// Compiling the driver is a third of the time of a student's short run. So once many have started,
// the rest use a compiled copy. It is not kept beside the shipped files, which may be read-only.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { makeScratch } from "../../process/scratch.js";
import { python } from "../../process/toolchains.js";
import { shipped } from "../../shipped.js";

const WORTH_COMPILING = 12;
const COPY_AND_COMPILE =
  "import compileall, shutil, sys; " +
  "compileall.compile_dir(shutil.copytree(*sys.argv[1:], dirs_exist_ok=True), quiet=2)";

let starts = 0;
let isReady = false;
let compiled: string | undefined;

/** The folder that holds driver.py, for one more start. */
export function driverFolder(): string {
  starts += 1;
  if (starts < WORTH_COMPILING) return shipped("drivers/python");
  if (compiled === undefined || !existsSync(compiled)) {
    compiled = makeScratch();
    const args = ["-I", "-S", "-c", COPY_AND_COMPILE, shipped("drivers/python"), compiled];
    isReady = spawnSync(python(), args, { windowsHide: true }).status === 0;
  }
  return isReady ? compiled : shipped("drivers/python");
}
