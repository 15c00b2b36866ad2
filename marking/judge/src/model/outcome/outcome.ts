import type { Storage } from "@tapete/card-adt/storage";
import type { Cause } from "./cause.js";
import type { ContainerStep, ContainerTitle } from "./containers.js";
import type { Doubt } from "./doubt.js";
import type { ExampleTitle } from "./examples.js";
import type { Expected } from "./expected.js";
import type { GameStep, GameTitle } from "./game.js";
import type { ProgramStep, ProgramTitle } from "./programs.js";

/** What a check is about: a lecturer's words, or one of our own titles. */
export type Title =
  | string
  | { readonly kind: "withInput"; readonly input: string }
  | ContainerTitle
  | ExampleTitle
  | GameTitle
  | ProgramTitle;

/** A line of code, or something else that was done to the work. */
export type Step = string | ContainerStep | GameStep | ProgramStep;

/** A line of a student's file, under the name that they gave the file. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

/** Something that the compiler said about a line. */
export interface Remark extends Place {
  readonly message: string;
}

/** What shows that a check failed, in the student's own language and names. */
export interface Fault {
  /** The last one went wrong. */
  readonly steps: readonly Step[];
  readonly expected: Expected;
  readonly cause: Cause;
  /** Faults of one part with the same symptom are taken for one fault, and shown once. */
  readonly symptom: string;
  /** Whether a simpler check shows the same fault. */
  readonly isEcho?: boolean;
  readonly place?: Place | undefined;
  /** What the work printed of its own accord on the way, which may help to find the bug. */
  readonly printed?: string | undefined;
  /** The container just before the last step. */
  readonly storage?: Storage | undefined;
  readonly warnings?: readonly Remark[] | undefined;
}

export type Outcome = { readonly status: "passed" } | NotPassed;

export type NotPassed = (
  | {
      readonly status: "failed";
      readonly fault: Fault;
      /** The share of its weight that the check earns even so, from 0 to 1. */
      readonly earned?: number | undefined;
      /** Until that share is worked out: whether each of the test's parameters or subtests passed. */
      readonly cases?: ReadonlyMap<string, boolean>;
    }
  | { readonly status: "review"; readonly doubt: Doubt }
) & {
  /** For the lecturer alone: the outcome that this one hides from the student. */
  readonly whole?: NotPassed;
};

/** The outcome of each check of a part, by the check's name within the part. */
export type Outcomes = (check: string) => Outcome;

export const PASSED: Outcome = { status: "passed" };

export function failed(fault: Fault): NotPassed {
  return { status: "failed", fault };
}

export function review(doubt: Doubt): NotPassed {
  return { status: "review", doubt };
}

/** A failure that comes before any call, such as a missing file or a compile error. */
export function unusable(expected: Expected, cause: Cause, place?: Place): NotPassed {
  return failed({ steps: [], expected, cause, place, symptom: JSON.stringify(cause) });
}
