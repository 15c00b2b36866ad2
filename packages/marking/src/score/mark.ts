import type { Source } from "../hand-in/hand-in.js";
import type { Outcome } from "../outcome/outcome.js";
import type { Check, Desk } from "../lab/lab.js";

export type Result = Check & Outcome;

/** One student's mark in one lab. */
export interface Mark extends Pick<Desk, "notes" | "frames"> {
  readonly lab: string;
  /** From 0 to 10, with two decimals, or `null` if nothing could be judged. */
  readonly score: number | null;
  readonly results: readonly Result[];
  /** The files in the lab's language that were handed in. */
  readonly sources: readonly Source[];
}

/** The share of the weight that passed, from 0 to 1. What is under review is left out. */
export function shareOf(results: readonly Pick<Result, "status" | "weight">[]): number | null {
  const weightOf = (wanted: Outcome["status"]): number =>
    results.reduce((sum, { status, weight }) => sum + (status === wanted ? weight : 0), 0);
  const judged = weightOf("passed") + weightOf("failed");
  return judged === 0 ? null : weightOf("passed") / judged;
}

export function scoreOf(results: readonly Pick<Result, "status" | "weight">[]): number | null {
  const share = shareOf(results);
  return share === null ? null : Math.round(1000 * share) / 100;
}
