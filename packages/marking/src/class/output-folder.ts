import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  statSync,
} from "node:fs";
import { dirname, join, sep } from "node:path";
import { InputError, isSystemError, MachineError, reasonOf } from "../errors.js";
import { LEDGER } from "../hand-in/folder.js";
import { makeScratch, removeScratch, writeFiles } from "../process/scratch.js";

/** Only these, and only if the ledger lists them, may be replaced or removed. */
const OUR_PATH =
  /^(marks\.csv|index\.html|worksheet\.csv|feedback\.zip|feedback\/(?!\.\.?\/)[^/\\]+\/feedback\.html)$/;

/** Gathers a run's files out of sight, and puts them in place all at once. */
export class OutputFolder {
  readonly #folder: string;
  readonly #paths: readonly string[];
  readonly #earlier: ReadonlySet<string>;
  readonly #staging: string;

  /** Refuses at once if one of `paths` is taken by a file that no run wrote. */
  constructor(folder: string, paths: readonly string[]) {
    this.#folder = folder;
    this.#paths = paths;
    try {
      mkdirSync(folder, { recursive: true });
      const ledger = this.#exists(LEDGER) ? readFileSync(join(folder, LEDGER), "utf8") : "";
      this.#earlier = new Set(ledger.split("\n").filter((path) => OUR_PATH.test(path)));
      const foreign = paths.find((path) => !this.#earlier.has(path) && this.#exists(path));
      if (foreign) {
        throw new InputError(
          `Cannot write ${join(folder, foreign)}: it exists, and is not from an earlier run. Move it, or choose another --output`,
        );
      }
    } catch (error) {
      throw this.#machineError(error);
    }
    this.#staging = makeScratch(folder);
  }

  write(path: string, contents: string | Buffer): void {
    writeFiles(join(this.#staging, "new"), [[path, contents]]);
  }

  /** Where a file that has been written is, until the commit. */
  staged(path: string): string {
    return join(this.#staging, "new", path);
  }

  /** All of it is synchronous, so no signal's handler can run in the middle. */
  commit(): void {
    this.write(LEDGER, this.#paths.map((path) => `${path}\n`).join(""));
    const moves: [from: string, to: string][] = [];
    const move = (from: string, to: string): void => {
      mkdirSync(dirname(to), { recursive: true });
      renameSync(from, to);
      moves.push([from, to]);
    };
    try {
      for (const path of [...this.#earlier, LEDGER].filter((each) => this.#isFile(each)))
        move(join(this.#folder, path), join(this.#staging, "old", path));
      for (const path of [LEDGER, ...this.#paths])
        move(this.staged(path), join(this.#folder, path));
    } catch (error) {
      for (const [from, to] of moves.reverse()) renameSync(to, from);
      throw this.#machineError(error);
    }
    for (const path of this.#earlier)
      if (dirname(path) !== ".") removeIfEmpty(join(this.#folder, dirname(path)));
  }

  close(): void {
    removeScratch(this.#staging);
  }

  #exists(path: string): boolean {
    return lstatSync(join(this.#folder, path), { throwIfNoEntry: false }) !== undefined;
  }

  #isFile(path: string): boolean {
    return lstatSync(join(this.#folder, path), { throwIfNoEntry: false })?.isDirectory() === false;
  }

  #machineError(error: unknown): unknown {
    if (!isSystemError(error)) return error;
    const hint =
      error.code === "EBUSY" || error.code === "EPERM" ? ". Is it open in another program?" : "";
    return new MachineError(
      `Cannot write ${error.path ?? this.#folder}: ${reasonOf(error)}${hint}`,
    );
  }
}

/** Refuses an output folder that would write over an input, or hide a student's folder. */
export function refuseOverwriting(output: string, classPath: string, worksheet?: string): void {
  if (!existsSync(output)) return;
  const refusal = (reason: string): InputError =>
    new InputError(`Cannot write in ${output}: ${reason}. Choose another --output`);
  if (!statSync(output).isDirectory()) throw refusal("it is not a folder");
  const folder = realpathSync(output);
  const ours = ["", "worksheet.csv", "feedback.zip", "feedback"].map((name) => join(folder, name));
  const inputs = [classPath, worksheet ?? ""].filter((input) => existsSync(input));
  const clash = inputs.find((input) => ours.includes(realpathSync(input)));
  if (clash) throw refusal(`that would write over ${clash}, which is being read`);

  const names = readdirSync(folder);
  const isInClass = existsSync(classPath) && folder.startsWith(realpathSync(classPath) + sep);
  if (isInClass && !names.includes(LEDGER) && names.some((name) => !name.startsWith(".")))
    throw refusal("it is in the class, and holds files");
}

/** A folder's name for each of `names`: the same, where the system allows, and never two alike. */
export function folderNames(names: readonly string[]): string[] {
  const illegal =
    process.platform === "win32" ? /[<>:"/\\|?*\p{Cc}]|[. ]$/gu : /[/\\\p{Cc}]|^\.+$/gu;
  const taken = new Set<string>();
  return names.map((name) => {
    const characters = [...(name.replace(illegal, "_") || "_")];
    while (Buffer.byteLength(characters.join("")) > 240) characters.shift();
    let folder = characters.join("");
    // Windows and macOS do not tell letter case apart.
    for (let copy = 2; taken.has(folder.toLowerCase()); copy++)
      folder = `${characters.join("")} (${copy})`;
    taken.add(folder.toLowerCase());
    return folder;
  });
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It holds this run's page, or a file of the lecturer's.
  }
}
