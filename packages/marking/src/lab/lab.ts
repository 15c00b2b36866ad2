import type { HandIn } from "../hand-in/hand-in.js";
import type { Caption } from "../outcome/game.js";
import type { Note } from "../outcome/note.js";
import type { Outcome, Title } from "../outcome/outcome.js";

export interface Check {
  /** Its part, a dot, and its name, as in `UPiCov.queue.wrap`. It is a column of marks.csv. */
  readonly id: string;
  readonly title: Title;
  /** 1 for a slip of convention, and more for any fault. Each part of a lab has the same total. */
  readonly weight: number;
}

/** What a lab has to hand while it judges one student. */
export interface Desk {
  /** An empty folder. */
  readonly scratch: string;
  /** Remarks for the student and the lecturer, which are no fault. */
  readonly notes: Note[];
  /** What the student's program drew, each under a caption. */
  readonly frames: { readonly caption: Caption; readonly lines: readonly string[] }[];
}

export interface Lab {
  readonly name: string;
  readonly checks: readonly Check[];
  isSource(fileName: string): boolean;
  /** Throws a `MachineError` that says what to install, if its toolchain is missing. */
  prepare(): void;
  /** Resolves to the outcome of each check, by its id. */
  judge(handIn: HandIn, desk: Desk): Promise<(id: string) => Outcome>;
  /** The files to hand out, by name. */
  starter(): Map<string, Buffer | string>;
}

export function partOf(id: string): string {
  return id.slice(0, id.indexOf("."));
}

export function nameInPart(id: string): string {
  return id.slice(id.indexOf(".") + 1);
}
