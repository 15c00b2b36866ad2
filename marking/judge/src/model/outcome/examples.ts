import type { Cause } from "./cause.js";
import type { Place } from "./outcome.js";

export type ExampleTitle =
  | { readonly kind: "hiddenExample" }
  | { readonly kind: "forbids"; readonly names: readonly string[] };

export type ExampleExpected =
  | { readonly kind: "toRaise"; readonly text: string }
  | { readonly kind: "toPass" }
  | { readonly kind: "toAvoid"; readonly names: readonly string[] };

export type ExampleCause =
  | { readonly kind: "gaveNothing" }
  /** A value, from a step that should give none. */
  | { readonly kind: "gaveUnasked"; readonly text: string }
  /** It would look like the right text, so both are written with what cannot be seen. */
  | { readonly kind: "gaveLookAlike"; readonly text: string }
  /** The right text, printed where the solution returns it. */
  | { readonly kind: "printed"; readonly text: string }
  /** A value, where the solution prints and returns none. */
  | { readonly kind: "returned"; readonly text: string }
  | { readonly kind: "usesForbidden"; readonly name: string }
  | { readonly kind: "misspeltImport"; readonly name: string; readonly meant: string }
  | { readonly kind: "asksForInput" }
  /** A unit test caught the work's error, and failed with `text`. */
  | { readonly kind: "caught"; readonly text: string; readonly cause: Cause }
  /** A unit test that runs on the solution was skipped, or was not there. */
  | { readonly kind: "notRun" }
  /** The check is hidden, and its lab shows only its title. */
  | { readonly kind: "unrevealed" };

/** `python` is the version that marked. */
export type PythonDoubt =
  | { readonly kind: "dependsOnChance" }
  | { readonly kind: "assertsNothing" }
  /** A method that may be the forbidden one, or the work's own of that name. */
  | { readonly kind: "mayBeForbidden"; readonly name: string; readonly place: Place | undefined }
  | { readonly kind: "otherEncoding"; readonly path: string }
  | {
      readonly kind: "newerSyntax";
      readonly text: string;
      readonly python: string;
      readonly place: Place | undefined;
    }
  | {
      readonly kind: "notInLibrary";
      readonly name: string;
      readonly python: string;
      readonly place: Place | undefined;
    }
  /** The student's copy of a given file defines `name`, which ours does not. */
  | { readonly kind: "changedGiven"; readonly path: string; readonly name: string };
