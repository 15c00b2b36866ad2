import {
  closeSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { isSystemError, reasonOf } from "@tapete/errors/system";
import { InputError, MachineError } from "@tapete/judge/model";
import { makeScratch, removeScratch, writeFiles } from "@tapete/runner/process";
import { lastRunOf, type LastRun } from "./last-run.js";
import { digestOf, KEPT, LEDGER, ledgerText, parseLedger, type Ledger } from "./ledger.js";
import { lockFolder, type Lock } from "./output-lock.js";

const MARKS = "marks.csv";
const STAGING = /^\.tapete-(?:\d+-\w+-)?[A-Za-z\d]{6}$/;

/** Gathers a run's files out of sight, and puts them in place all at once. */
export class OutputFolder {
  /** What the last run into this folder left. */
  readonly earlier: LastRun;
  readonly #folder: string;
  readonly #lock: Lock;
  readonly #staging: string;
  readonly #digests = new Map<string, string>();

  /** Refuses at once if another run has the folder, or if one of `paths` could not be written. */
  static async open(folder: string, paths: readonly string[]): Promise<OutputFolder> {
    let lock;
    try {
      mkdirSync(folder, { recursive: true });
      lock = await lockFolder(folder);
      return new OutputFolder(folder, paths, lock);
    } catch (error) {
      lock?.release();
      throw machineError(error, folder);
    }
  }

  private constructor(folder: string, paths: readonly string[], lock: Lock) {
    this.#folder = folder;
    this.#lock = lock;
    this.earlier = lastRunOf(parseLedger(this.#text(LEDGER)), () => this.#text(MARKS));
    const foreign = paths.find((path) => !this.earlier.files.has(path) && this.#exists(path));
    if (foreign) {
      throw new InputError(
        `Cannot write ${join(folder, foreign)}: it exists, and is not from an earlier run. Move it, or choose another --output`,
      );
    }
    this.#earlierFiles().forEach((path) => refuseIfOpen(join(folder, path)));
    // The folder is ours alone now, so any staging in it is a killed run's.
    for (const name of readdirSync(folder))
      if (STAGING.test(name)) removeScratch(join(folder, name));
    this.#staging = makeScratch(folder);
  }

  write(path: string, contents: string | Buffer): void {
    this.#lock.confirm();
    this.#stage(path, contents);
    this.#digests.set(path, digestOf(contents));
  }

  /** Where a file that has been written is, until the commit. */
  staged(path: string): string {
    return join(this.#staging, "new", path);
  }

  /**
   * Returns where it has kept the earlier files that were edited, and the marks if a score is lost.
   * All of it is synchronous, so no signal's handler can run in the middle.
   */
  commit(run: Omit<Ledger, "files">, time: Date): string[] {
    this.#lock.confirm();
    const files = new Map([...this.#digests].sort(([a], [b]) => (a < b ? -1 : 1)));
    this.#stage(LEDGER, ledgerText({ ...run, files }));
    const moves: [from: string, to: string][] = [];
    const move = (from: string, to: string): void => {
      mkdirSync(dirname(to), { recursive: true });
      renameSync(from, to);
      moves.push([from, to]);
    };
    const keep = this.#keepingPlace(time);
    const scores = new Map(run.students.map(({ key, score }) => [key, score]));
    const losesScore = this.earlier.students.some(({ key, score }) => scores.get(key) !== score);
    const kept: string[] = [];
    try {
      for (const path of this.#earlierFiles()) {
        const isKept = (path === MARKS && losesScore) || this.#isEdited(path);
        move(join(this.#folder, path), join(isKept ? keep : join(this.#staging, "old"), path));
        if (isKept) kept.push(join(keep, path));
      }
      if (this.#exists(LEDGER)) move(join(this.#folder, LEDGER), join(this.#staging, LEDGER));
      for (const path of [LEDGER, ...files.keys()])
        move(this.staged(path), join(this.#folder, path));
    } catch (error) {
      for (const [from, to] of moves.reverse()) renameSync(to, from);
      throw machineError(error, this.#folder);
    }
    for (const path of this.earlier.files.keys())
      if (dirname(path) !== ".") removeIfEmpty(join(this.#folder, dirname(path)));
    return kept;
  }

  close(): void {
    removeScratch(this.#staging);
    this.#lock.release();
  }

  #stage(path: string, contents: string | Buffer): void {
    writeFiles(join(this.#staging, "new"), [[path, contents]]);
  }

  #earlierFiles(): string[] {
    return [...this.earlier.files.keys()].filter(
      (path) =>
        lstatSync(join(this.#folder, path), { throwIfNoEntry: false })?.isDirectory() === false,
    );
  }

  /** Without a digest there is no telling, and it is the tables that people edit. */
  #isEdited(path: string): boolean {
    const digest = this.earlier.files.get(path);
    if (digest === undefined) return path.endsWith(".csv");
    return !lstatSync(join(this.#folder, path)).isFile() || digest !== digestOf(this.#read(path));
  }

  #keepingPlace(time: Date): string {
    const name = `${KEPT}/${time.toISOString().replace(/:|\.\d+/g, "")}`;
    let place = name;
    for (let copy = 2; this.#exists(place); copy++) place = `${name}-${copy}`;
    return join(this.#folder, place);
  }

  #read(path: string): Buffer {
    return readFileSync(join(this.#folder, path));
  }

  #text(path: string): string {
    const isFile = statSync(join(this.#folder, path), { throwIfNoEntry: false })?.isFile();
    return isFile ? new TextDecoder().decode(this.#read(path)) : "";
  }

  #exists(path: string): boolean {
    return lstatSync(join(this.#folder, path), { throwIfNoEntry: false }) !== undefined;
  }
}

/** On Windows, a file that a spreadsheet has open can be neither written nor moved. */
function refuseIfOpen(path: string): void {
  try {
    closeSync(openSync(path, "r+"));
  } catch (error) {
    // A file that is merely read-only can still be moved.
    if (isSystemError(error) && error.code === "EBUSY") throw error;
  }
}

function machineError(error: unknown, folder: string): unknown {
  if (!isSystemError(error)) return error;
  const hint =
    error.code === "EBUSY" || error.code === "EPERM" ? ". Is it open in another program?" : "";
  return new MachineError(`Cannot write ${error.path ?? folder}: ${reasonOf(error)}${hint}`);
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It holds this run's page, or a file of the lecturer's.
  }
}
