// What only a whole program can do.

export type ProgramTitle = { readonly kind: "wording" };

/** `command` is the program's file and its arguments. */
export type ProgramStep = { readonly kind: "runProgram"; readonly command: string };

export type ProgramExpected =
  | { readonly kind: "toPrintNoMore" }
  | { readonly kind: "toGiveBlankLine" }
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
  | { readonly kind: "gaveNoMore" }
  | { readonly kind: "gaveBlankLine" }
  | { readonly kind: "floods" }
  | { readonly kind: "readsPastInput" }
  | { readonly kind: "wroteNoFile" };
