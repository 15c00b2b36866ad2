import { partOf, type Check, type Desk } from "../model/lab.js";
import type { Outcome } from "../model/outcome/outcome.js";
import type { Source } from "../model/source.js";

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

export type Weighed = Pick<Result, "id" | "status" | "weight" | "isEssential">;

/** The most that a part earns, of its weight, if it fails an essential check. */
const HELD_TO = 0.5;

/** Ten times the share of the weight that passed. What is under review is left out. */
export function scoreOf(results: readonly Weighed[]): number | null {
  const judged = results.filter(({ status }) => status !== "review");
  const total = weightOf(judged);
  if (total === 0) return null;
  const parts = [...new Set(judged.map(({ id }) => partOf(id)))];
  const earned = parts.reduce(
    (sum, part) => sum + earnedBy(judged.filter(({ id }) => partOf(id) === part)),
    0,
  );
  // Scaled weights are inexact, which must not tip a score that is exactly between two.
  return Math.round((1000 * earned) / total + 1e-9) / 100;
}

export interface Range {
  readonly least: number;
  readonly most: number;
}

/** The scores that the work may still get, as each check under review fails or passes. */
export function rangeOf(results: readonly Weighed[]): Range {
  const settledAs = (settled: "passed" | "failed"): number =>
    scoreOf(
      results.map((each) => (each.status === "review" ? { ...each, status: settled } : each)),
    ) ?? 0;
  return { least: settledAs("failed"), most: settledAs("passed") };
}

/** Whether a part would earn more, but for an essential check that it fails. */
export function isHeldBack(part: readonly Weighed[]): boolean {
  const judged = part.filter(({ status }) => status !== "review");
  return earnedBy(judged) < weightOf(judged.filter(({ status }) => status === "passed"));
}

function earnedBy(part: readonly Weighed[]): number {
  const passed = weightOf(part.filter(({ status }) => status === "passed"));
  const missesThePoint = part.some(({ status, isEssential }) => isEssential && status === "failed");
  return missesThePoint ? Math.min(passed, HELD_TO * weightOf(part)) : passed;
}

function weightOf(results: readonly Weighed[]): number {
  return results.reduce((sum, { weight }) => sum + weight, 0);
}
