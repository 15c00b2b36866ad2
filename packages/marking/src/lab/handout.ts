import { lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InputError, isSystemError, MachineError, reasonOf } from "../errors.js";
import type { Lab } from "./lab.js";

/** Writes all of a lab's starter or none of it, and returns the paths. */
export function writeStarter(lab: Lab, folder: string): string[] {
  const files = [...lab.starter()].map(([name, contents]) => ({
    path: join(folder, name),
    contents,
  }));
  const written: string[] = [];
  try {
    const taken = files.find(({ path }) => lstatSync(path, { throwIfNoEntry: false }));
    if (taken)
      throw new InputError(`Cannot write the starter: ${taken.path} exists. Choose another folder`);
    mkdirSync(folder, { recursive: true });
    for (const { path, contents } of files) {
      writeFileSync(path, "", { flag: "wx" });
      written.push(path);
      writeFileSync(path, Buffer.from(contents));
    }
    return written;
  } catch (error) {
    for (const path of written) rmSync(path, { force: true });
    throw isSystemError(error)
      ? new MachineError(`Cannot write in ${folder}: ${reasonOf(error)}`)
      : error;
  }
}
