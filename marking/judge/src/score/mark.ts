import { partOf, type Check, type Attachments } from "../model/lab.js";
import type { Outcome } from "../model/outcome/outcome.js";
import type { Source } from "../model/source.js";

export type Result = Check & Outcome;

/** One student's mark in one lab. */
export interface Mark extends Pick<Attachments, "notes" | "frames"> {
  readonly lab: string;
  /** From 0 to 10, with two decimals, or `null` if nothing could be judged. */
  readonly score: number | null;
  readonly results: readonly Result[];
  readonly parts: readonly Part[];
  /** The files in the lab's language that were handed in. */
  readonly sources: readonly Source[];
}

/** What a lecturer calls an exercise. */
export interface Part extends Standing {
  readonly id: string;
  readonly results: readonly Result[];
  /** The student's files that it is about. */
  readonly sources: readonly Source[];
  /** Why there is no work to find fault with. */
  readonly absence?: Absence | undefined;
  /** Whether its score is the lecturer's own, in place of what its results give. */
  readonly isByLecturer?: boolean;
}

export type Absence =
  | { readonly kind: "notHandedIn"; readonly file: string; readonly nearMiss: string | undefined }
  /** With a `line`, the rest of the file may be written. */
  | { readonly kind: "stillStarter"; readonly file: string; readonly line?: number };

/** What a part is worth, and what it earns. */
export interface Standing {
  /** From 0 to 10, or `null` if nothing of it could be judged. */
  readonly score: number | null;
  /** How much of the whole score it is, from 0 to 1. */
  readonly share: number;
  /** What it adds to the whole score, of the ten times `share` that it could. */
  readonly points: Range;
  readonly isInDoubt: boolean;
}

export type Weighed = Pick<Result, "id" | "status" | "weight" | "isEssential"> & {
  readonly earned?: number | undefined;
};

export interface Range {
  readonly least: number;
  readonly most: number;
}

/** The most that a part earns, of its weight, if it fails an essential check. */
const HELD_TO = 0.5;

/** Ten times the share of the weight that was earned. What is under review is left out. */
export function scoreOf(results: readonly Weighed[]): number | null {
  const judged = results.filter(({ status }) => status !== "review");
  return weightOf(judged) === 0 ? null : pointsOf(judged, weightOf(judged));
}

/** The points that some checks may still get, of a lab that weighs `total`, as each review goes. */
export function rangeOf(results: readonly Weighed[], total = weightOf(results)): Range {
  const settledAs = (settled: "passed" | "failed"): number =>
    pointsOf(
      results.map((each) => (each.status === "review" ? { ...each, status: settled } : each)),
      total,
    );
  return total === 0
    ? { least: 0, most: 0 }
    : { least: settledAs("failed"), most: settledAs("passed") };
}

/** `part` is the checks of one part, in a lab that weighs `total`. */
export function standingOf(part: readonly Weighed[], total: number): Standing {
  return {
    score: scoreOf(part),
    share: weightOf(part) / total,
    points: rangeOf(part, total),
    isInDoubt: isInDoubt(part),
  };
}

/** Whether a part would earn more, but for an essential check that it fails. */
export function isHeldBack(part: readonly Weighed[]): boolean {
  const judged = part.filter(({ status }) => status !== "review");
  return earnedBy(judged) < earnedInFullBy(judged);
}

export function isInDoubt(results: readonly Pick<Weighed, "status">[]): boolean {
  return results.some(({ status }) => status === "review");
}

/** Some checks under the names of their parts, in the order that those first come. */
export function byPart<T extends Pick<Check, "id">>(checks: readonly T[]): Map<string, T[]> {
  const parts = new Map(checks.map(({ id }) => [partOf(id), [] as T[]]));
  for (const check of checks) parts.get(partOf(check.id))!.push(check);
  return parts;
}

export function weightOf(checks: readonly Pick<Check, "weight">[]): number {
  return checks.reduce((sum, { weight }) => sum + weight, 0);
}

function pointsOf(judged: readonly Weighed[], total: number): number {
  const earned = [...byPart(judged).values()].reduce((sum, part) => sum + earnedBy(part), 0);
  // Scaled weights are inexact, which must not tip a score that is exactly between two.
  return Math.round((1000 * earned) / total + 1e-9) / 100;
}

function earnedBy(part: readonly Weighed[]): number {
  const missesThePoint = part.some(({ status, isEssential }) => isEssential && status === "failed");
  return Math.min(earnedInFullBy(part), missesThePoint ? HELD_TO * weightOf(part) : Infinity);
}

function earnedInFullBy(part: readonly Weighed[]): number {
  return part.reduce(
    (sum, { status, weight, earned = 0 }) => sum + weight * (status === "passed" ? 1 : earned),
    0,
  );
}
