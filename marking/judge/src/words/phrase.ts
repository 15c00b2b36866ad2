import type { Doubt } from "../model/outcome/doubt.js";
import type { Outcome } from "../model/outcome/outcome.js";

/** The headings and labels around the outcomes, in a student's terminal and on their page. */
export type Phrase =
  | { readonly kind: "labHeading"; readonly lab: string }
  | { readonly kind: "scoreLine"; readonly score: Phrase }
  | { readonly kind: "scoreRange"; readonly least: number; readonly most: number }
  | { readonly kind: "heldBack"; readonly part: string; readonly titles: readonly string[] }
  | {
      readonly kind: "partPoints";
      readonly part: string;
      readonly least: number;
      readonly most: number;
      readonly maximum: number;
    }
  | { readonly kind: "nothingToCheck" }
  | { readonly kind: "outOf"; readonly score: number; readonly maximum: number }
  | { readonly kind: "inMoodle"; readonly score: number; readonly maximum: number }
  | { readonly kind: "awaitsLecturer" }
  | { readonly kind: "toReview"; readonly doubt: Doubt }
  | {
      readonly kind: "tally";
      readonly passed: number;
      readonly review: number;
      readonly total: number;
    }
  | { readonly kind: "failedCheck"; readonly title: string }
  | { readonly kind: "failsMany"; readonly count: number }
  | { readonly kind: "alsoFails"; readonly count: number }
  | { readonly kind: "chargedOnce"; readonly count: number }
  | { readonly kind: "expectedLabel" }
  | { readonly kind: "gotLabel" }
  | { readonly kind: "printedLabel" }
  | { readonly kind: "place"; readonly file: string; readonly line: number }
  | { readonly kind: "checkedWith"; readonly interpreter: string }
  | { readonly kind: "insideIt" }
  | { readonly kind: "slots"; readonly first: number; readonly length: number }
  | { readonly kind: "compilerWarns"; readonly text: string }
  | { readonly kind: "result"; readonly status: Outcome["status"] }
  | { readonly kind: "wrote"; readonly path: string }
  | { readonly kind: "fillItIn" }
  /** It follows the name of a function whose body is left to the student. */
  | { readonly kind: "starterUnwritten" }
  | { readonly kind: "starterPassed" }
  | { readonly kind: "starterProgram" }
  | { readonly kind: "yourFiles" }
  | { readonly kind: "tooLongToShow"; readonly path: string };
