import type { Cause } from "./cause.js";
import type { GameNote } from "./game.js";
import type { Obstacle } from "./obstacle.js";
import type { Place } from "./outcome.js";

/** A top-level statement threw, hung or waited for input, and the file was loaded without it. */
export interface SkippedNote {
  readonly kind: "statementSkipped";
  readonly place: Place;
  readonly cause: Cause;
}

/** A remark for the student and the lecturer, which is no fault. */
export type Note = CommonNote | GameNote;

export type CommonNote =
  | { readonly kind: "takenFor"; readonly path: string; readonly name: string }
  | { readonly kind: "notLookedAt"; readonly obstacle: Obstacle }
  /** `others` lists what was handed in instead, and may be empty. */
  | { readonly kind: "nothingHandedIn"; readonly others: string }
  | { readonly kind: "replacesEarlier" }
  | { readonly kind: "takenFromEarlier"; readonly path: string }
  | { readonly kind: "leftToLecturer"; readonly part: string }
  | { readonly kind: "givenFileChanged"; readonly path: string }
  /** The lab is a handout, with no hidden check and no retry. */
  | { readonly kind: "onlyHandout" }
  /** These failed as they were handed in, for the faults of the checks in `waitsOn`. */
  | {
      readonly kind: "passedInRetry";
      readonly ids: readonly string[];
      readonly waitsOn: readonly string[];
    }
  | SkippedNote
  | { readonly kind: "lastBlockLeftOut"; readonly path: string };
