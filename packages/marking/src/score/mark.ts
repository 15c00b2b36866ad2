import type { Outcome } from "../outcome/outcome.js";
import type { Check, Desk } from "../lab/lab.js";

export type Result = Check & Outcome;

/** One student's mark in one lab. */
export interface Mark extends Pick<Desk, "notes" | "frames"> {
  readonly lab: string;
  /** From 0 to 10, with two decimals, or `null` if nothing could be judged. */
  readonly score: number | null;
  readonly results: readonly Result[];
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

export function reviewReasons({ results }: Pick<Mark, "results">): string[] {
  return [
    ...new Set(results.flatMap((result) => (result.status === "review" ? result.reason : []))),
  ];
}

/** The form of `lab check --json`. */
export function markJson(mark: Mark): object {
  const checks = mark.results.map((result) => {
    const { id, status, weight, title } = result;
    if (result.status === "passed") return { id, status, weight, title };
    if (result.status === "review") return { id, status, weight, title, reason: result.reason };
    const { steps, expected, actual, place } = result.fault;
    return {
      id,
      status,
      weight,
      title,
      steps,
      expected,
      actual,
      file: place?.file,
      line: place?.line,
    };
  });
  const notes = [...reviewReasons(mark).map(sentence), ...mark.notes];
  return { lab: mark.lab, score: mark.score, notes, checks };
}

/** A reason to review, as a note. It may start with a file's name, so its case is left alone. */
export function sentence(reason: string): string {
  return `To review: ${reason}.`;
}
