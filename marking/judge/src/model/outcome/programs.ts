// What only a whole program can do.
import type { Cause } from "./cause.js";
import type { Fault } from "./outcome.js";

export type ProgramTitle = { readonly kind: "wording" };

/** `command` is the program's file and its arguments. */
export type ProgramStep = { readonly kind: "runProgram"; readonly command: string };

export type ProgramExpected =
  | { readonly kind: "toPrintNoMore" }
  | { readonly kind: "toGiveBlankLine" }
  | { readonly kind: "toAsk"; readonly prompt: string; readonly line: string }
  | { readonly kind: "toDelete"; readonly file: string }
  /** With no `text`, the file should end before that line. */
  | {
      readonly kind: "toWrite";
      readonly file: string;
      readonly line: number;
      readonly text: string | undefined;
    };

export type ProgramCause =
  /** The right line, but for a slip of wording. */
  | { readonly kind: "gaveSlip"; readonly text: string }
  /** The whole output, which has the right answers in other words. */
  | { readonly kind: "gaveOwnWords"; readonly text: string }
  /** `text` is what it printed after the line that differs. */
  | { readonly kind: "thenPrinted"; readonly cause: Cause; readonly text: string }
  | { readonly kind: "leftUnread" }
  | { readonly kind: "keptFile" }
  | { readonly kind: "deletedFile" }
  | { readonly kind: "gaveNoMore" }
  | { readonly kind: "gaveBlankLine" }
  | { readonly kind: "floods" }
  | { readonly kind: "readsPastInput" }
  | { readonly kind: "wroteNoFile" };

/** `shown` sets the work's output beside the solution's, unless the case is kept from the student. */
export type ProgramDoubt =
  /** It gives the answers in its own words or, if that is not sure, may do so. */
  | {
      readonly kind: "ownWords";
      readonly part: string;
      readonly isSure: boolean;
      readonly shown?: Fault;
    }
  | { readonly kind: "lastPlace"; readonly part: string; readonly shown?: Fault };
