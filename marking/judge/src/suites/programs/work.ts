// What the runs of a program need of a language.
import type { Work } from "../../lab/language.js";
import type { End } from "../../model/limits.js";
import type { Cause } from "../../model/outcome/cause.js";
import type { NotPassed, Place } from "../../model/outcome/outcome.js";

export interface ProgramWork extends Work {
  /** Runs a part's file afresh for each. It may stop after any that is not a `Finished`. */
  runProgram(part: string, runs: readonly Run[]): Promise<Ran[]>;
  /** Whether a new process costs so much, as in a browser, that few runs should be repeated. */
  readonly isSlowToStart?: boolean;
}

export interface Run {
  readonly input: string;
  readonly args: readonly string[];
  /** The processor time that makes it a hang. */
  readonly seconds: number;
  /** The bytes of output past which it is stopped. */
  readonly mostOutput: number;
  /** Whether it must have a new process to itself. Any other run may share one. */
  readonly isAlone?: boolean;
}

export type Ran = {
  /** Whether it shared a process, and so may differ from what the student sees. */
  readonly wasShared?: boolean;
} & (
  | Finished
  | { readonly kind: "ended"; readonly end: End; readonly place?: Place | undefined }
  /** Its file is missing or does not compile, or what stopped it may be no fault of the student's. */
  | { readonly kind: "unjudged"; readonly outcome: NotPassed }
);

/** Some text on the terminal. `typed` is a line of the input, and `pause` a prompt that read none. */
export type Piece = readonly [kind: "output" | "prompt" | "typed" | "pause", text: string];

export interface Finished {
  readonly kind: "ran";
  readonly pieces: readonly Piece[];
  /** The text of each file that it made or changed, by its path. */
  readonly files: Readonly<Record<string, string>>;
  /** The paths of the files that were there before it, and are gone. */
  readonly deleted?: readonly string[];
  /** How many lines of its input it left unread, if the language can tell. */
  readonly unreadLines?: number;
  readonly seconds: number;
  /** What stopped it before its end. */
  readonly crash?: { readonly cause: Cause; readonly place?: Place | undefined } | undefined;
}
