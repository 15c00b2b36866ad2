// What only Pascal work can do.
import type { Cause } from "./cause.js";

export type PascalCause =
  | { readonly kind: "notWritten" }
  | { readonly kind: "neverSet" }
  | { readonly kind: "runTimeError"; readonly number: number }
  | { readonly kind: "stackOverflow" }
  | { readonly kind: "raised"; readonly text: string }
  | { readonly kind: "halted" }
  | { readonly kind: "notInInterface"; readonly routine: string }
  /** The compiler's `text` is about a name, which may be a misspelling of `meant`. */
  | {
      readonly kind: "misspelt";
      readonly text: string;
      readonly written: string | undefined;
      readonly meant: string;
    }
  | { readonly kind: "doesNotLink" };

export type PascalDoubt =
  | { readonly kind: "cannotBuild"; readonly path: string; readonly cause: Cause }
  | {
      readonly kind: "turboPascalName";
      readonly path: string;
      readonly line: number;
      readonly name: string;
    }
  | { readonly kind: "absentUnit"; readonly path: string; readonly unit: string }
  | {
      readonly kind: "needsOwnTypes";
      readonly path: string;
      readonly unit: string;
      readonly cause: Cause;
    };
