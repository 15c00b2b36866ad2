// Reads and writes whole folders of a lab's files.
import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isSystemError, reasonOf } from "@tapete/errors/system";
import { LabError, type LabFiles } from "@tapete/judge/lab";
import { InputError, MachineError, type Source } from "@tapete/judge/model";
import { sourceOf } from "../disk/decode.js";
import { remove } from "../disk/remove.js";
import { UnreadableError } from "../hand-in/entry.js";
import { listFolder } from "../hand-in/folder.js";
import type { Location } from "./locate.js";

const MOST_FILES = 2000;
const MOST_MIB = 50;
/** What an editor or a system leaves beside a file. */
const LEFTOVER = /(~|\.bak|[:\uF03A]Zone\.Identifier)$|^(#.*#|~\$.*|Icon[\r\uF00D])$/i;
/** So are these, except in given/, where they may be data. */
const OLD_VERSION = /\.(orig|rej|save(\.\d+)?)$/i;

function isLeftover(path: readonly string[]): boolean {
  const isGiven = path.slice(0, 2).some((name) => name.toLowerCase() === "given");
  return LEFTOVER.test(path.at(-1)!) || (!isGiven && OLD_VERSION.test(path.at(-1)!));
}

export function filesAt({ name, path }: Location): LabFiles {
  return {
    name,
    entries: readdirSync(path).filter((entry) => !isLeftover([entry])),
    read: (entry) => filesUnder(join(path, entry), entry),
  };
}

/** A file, or every file under a folder. Each path starts with `name`. Links to files are followed. */
export function filesUnder(root: string, name: string): Source[] {
  const refusal = (problem: string): LabError => new LabError({ path: name }, undefined, problem);
  try {
    const paths = statSync(root).isFile()
      ? [[]]
      : listFolder(root, MOST_FILES).flatMap(({ type, path }) =>
          type === "folder" || isLeftover([name, ...path]) ? [] : [path],
        );
    const sizes = paths.map((path) => statSync(join(root, ...path)));
    const odd = paths.find((_, at) => !sizes[at]!.isFile());
    if (odd) throw refusal(`${odd.join("/")} is not a file`);
    if (sizes.reduce((sum, { size }) => sum + size, 0) > MOST_MIB * 2 ** 20)
      throw refusal(`it is over the limit of ${MOST_MIB} MiB`);
    return paths.map((path) =>
      sourceOf([name, ...path].join("/"), readFileSync(join(root, ...path))),
    );
  } catch (error) {
    if (error instanceof UnreadableError)
      throw refusal(`it holds over ${MOST_FILES} files and folders`);
    throw isSystemError(error) ? refusal(`it cannot be read: ${reasonOf(error)}`) : error;
  }
}

/** Writes all of the files or none, never over another, and returns their paths. */
export function writeNew(
  what: string,
  folder: string,
  files: Iterable<readonly [string, Uint8Array | string]>,
): string[] {
  const targets = [...files].map(([name, contents]) => ({ path: join(folder, name), contents }));
  const written: string[] = [];
  try {
    const taken = targets.find(({ path }) => lstatSync(path, { throwIfNoEntry: false }));
    if (taken)
      throw new InputError(`Cannot write ${what}: ${taken.path} exists. Choose another folder`);
    for (const { path, contents } of targets) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, "", { flag: "wx" });
      written.push(path);
      writeFileSync(path, contents);
    }
    return written;
  } catch (error) {
    for (const path of written) remove(path);
    throw isSystemError(error)
      ? new MachineError(`Cannot write in ${folder}: ${reasonOf(error)}`)
      : error;
  }
}
