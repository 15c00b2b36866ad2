import type { Storage } from "@tapete/card-adt/storage";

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
  readonly steps: readonly string[];
  readonly expected: string;
  readonly actual: string;
  /** Faults of one part with the same symptom are taken for one fault, and shown once. */
  readonly symptom: string;
  /** Whether a simpler check shows the same fault. */
  readonly isEcho?: boolean;
  readonly place?: Place | undefined;
  /** The container just before the last step. */
  readonly storage?: Storage | undefined;
  readonly warnings?: readonly Remark[] | undefined;
}

export type Outcome =
  | { readonly status: "passed" }
  | { readonly status: "failed"; readonly fault: Fault }
  | { readonly status: "review"; readonly reason: string };

/** The outcome of each check of a part, by the check's name within the part. */
export type Outcomes = (check: string) => Outcome;

export const PASSED: Outcome = { status: "passed" };

export function failed(fault: Fault): Outcome {
  return { status: "failed", fault };
}

export function review(reason: string): Outcome {
  return { status: "review", reason };
}

/** A failure that comes before any call, such as a missing file or a compile error. */
export function unusable(expected: string, actual: string, place?: Place): Outcome {
  return failed({ steps: [], expected, actual, place, symptom: actual });
}
