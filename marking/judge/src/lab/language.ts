// What marking asks of a programming language. It runs things and reports what happened, and the
// suites that it offers decide what that is worth.
import { noAttachments, type Attachments, type Wanted } from "../model/lab.js";
import type { HandIn, Source } from "../model/source.js";
import { LabError } from "./error.js";
import type { LabFolder } from "./folder.js";
import type { RecordFile } from "./record.js";
import type { Suite, TestSuite } from "./suite.js";

export interface Language<W extends Work = Work> {
  readonly name: string;
  /** What runs it here, as in `Python 3.11.7`. */
  interpreter(): string;
  /** Whether a file of this name is source code, in a lab or in a hand-in. */
  isSource(fileName: string): boolean;
  /**
   * Reads a lab, once for a whole class. Throws a `LabError` if it cannot be used, and a
   * `MachineError` that says what to install if the toolchain is missing.
   */
  study(folder: LabFolder): Promise<Study<W>>;
  /** A starter's file with bodies that do nothing, where they say that they are not written. */
  idle(starter: string): string;
}

/** A language, made ready for one lab. */
export interface Study<W extends Work = Work> extends Opener<W> {
  /** The suites of ours that lab.yaml describes. They are judged first. */
  readonly described: readonly Suite<W>[];
  readonly tests: readonly TestSuite<W>[];
  /** How each of the files to hand in is known. */
  readonly wanted: readonly Wanted[];
  /** The lecturer's, or one that was made from the solution. */
  readonly starter: readonly Source[];
  /** What a handout needs besides the suites' records. */
  readonly records: readonly RecordFile[];
  /** Sentences for the lecturer, of what may make a mark wrong. `lab verify` is thorough. */
  doubts(isThorough: boolean): Promise<readonly string[]>;
}

export interface Opener<W extends Work> {
  /** Finds the lab's files in a hand-in. It runs nothing yet. */
  open(handIn: HandIn, attachments: Attachments): W;
}

/** One hand-in, ready to run. Each suite says what more it needs of it. */
export interface Work {
  close(): Promise<void>;
}

/** Lends `use` the work of a hand-in, which is closed however that ends. */
export async function withWork<W extends Work, T>(
  opener: Opener<W>,
  handIn: HandIn,
  use: (work: W) => Promise<T>,
  attachments = noAttachments(),
): Promise<T> {
  const work = opener.open(handIn, attachments);
  try {
    return await use(work);
  } finally {
    await work.close();
  }
}

type Feature = "containers" | "deck" | "game" | "forbid" | "varied" | "units" | "folders";

/** Refuses whatever a lab asks for that its language will not heed. */
export function refuseUnheeded(
  { settings, language, varied, units, files }: LabFolder,
  heeds: Partial<Record<Feature, boolean>>,
): void {
  for (const field of ["containers", "deck", "game"] as const)
    if (settings[field] && !heeds[field])
      throw settings.refusal([field], `this ${language.name} lab can have no ${field}`);
  if (Object.keys(settings.forbid).length > 0 && !heeds.forbid)
    throw settings.refusal(["forbid"], "only a Python lab can forbid a name");
  if (varied[0] && !heeds.varied)
    throw new LabError(varied[0].file, undefined, "only a Python lab has varied cases");
  if (units[0] && !heeds.units)
    throw new LabError(units[0].file, undefined, "only a Python lab has unit tests");
  const deep = files.find((path) => path.includes("/"));
  if (deep && !heeds.folders)
    throw new LabError(
      { path: `solution/${deep}` },
      undefined,
      "it is in a subfolder. Move it up, or to given/",
    );
}
