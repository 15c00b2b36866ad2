import type { Lang } from "./lang.js";
import type { Caption } from "./outcome/game.js";
import type { Note } from "./outcome/note.js";
import type { Outcome, Title } from "./outcome/outcome.js";
import type { HandIn, Source } from "./source.js";

export interface Check {
  /** Its part, a dot, and its name, as in `UPiCov.queue.wrap`. It is a column of marks.csv. */
  readonly id: string;
  readonly title: Title;
  /** Unless a lecturer has weighed its parts, each part of a lab has the same total. */
  readonly weight: number;
  /** Whether failing it holds its part to half its weight. */
  readonly isEssential?: boolean;
}

/** A file that the statement asks for. */
export interface Wanted {
  readonly name: string;
  /** What gives it away under another name, such as `class Circle`. */
  readonly sign: RegExp;
  /** Whether a file is still the starter. */
  isBlank(source: Source): boolean;
  /** If it is a program, which may define nothing to give it away, the only names that it cannot have. */
  readonly anyNameBut?: readonly string[] | undefined;
}

/** What a lab gathers while it judges one student, besides the outcomes. */
export interface Attachments {
  /** Remarks for the student and the lecturer, which are no fault. */
  readonly notes: Note[];
  /** What the student's program drew, each under a caption. */
  readonly frames: { readonly caption: Caption; readonly lines: readonly string[] }[];
}

export function noAttachments(): Attachments {
  return { notes: [], frames: [] };
}

export interface Lab {
  readonly name: string;
  readonly title?: string | undefined;
  /** The language of its feedback. */
  readonly lang?: Lang | undefined;
  readonly checks: readonly Check[];
  /** The parts that the lecturer marks, each with its weight on the scale of the checks'. */
  readonly byHand: readonly { readonly name: string; readonly weight: number }[];
  /** Whether it is only what students are given of a larger lab. */
  readonly isHandout?: boolean;
  /** The files to hand in, and those that are given. */
  readonly fileNames: readonly string[];
  readonly wanted: readonly Wanted[];
  /** The starter's lines that only say that something is not written yet. */
  readonly placeholders: ReadonlySet<string>;
  /** What runs the work on this machine, as in `Python 3.11.7`. */
  interpreter(): string;
  isSource(fileName: string): boolean;
  /** Resolves to the outcome of each check, by its id. */
  judge(handIn: HandIn, attachments: Attachments): Promise<(id: string) => Outcome>;
}

export function partOf(id: string): string {
  return id.slice(0, id.indexOf("."));
}

export function nameInPart(id: string): string {
  return id.slice(id.indexOf(".") + 1);
}
