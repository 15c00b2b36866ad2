import type { Lab } from "../model/lab.js";
import { rangeOf, scoreOf, type Mark, type Range, type Weighed } from "./mark.js";

/** What a lecturer has decided about one student. */
export interface Adjustment {
  /** Replaces the whole score, parts by hand too, and settles a review. */
  readonly score?: number | undefined;
  /** Points added after that, negative for a penalty. */
  readonly add?: number | undefined;
  readonly comment?: string | undefined;
  /** The score of each part that they have marked by hand, from 0 to 10. */
  readonly byHand?: ReadonlyMap<string, number | undefined>;
}

/** Something that the lecturer did to a mark, of which the student is told. */
export type Change =
  /** `share` is how much of the whole score the part is, from 0 to 1. */
  | {
      readonly kind: "markedByHand";
      readonly part: string;
      readonly score: number;
      readonly share: number;
    }
  | { readonly kind: "scoreSet"; readonly score: number; readonly was: number | null }
  | { readonly kind: "pointsAdded"; readonly points: number }
  | { readonly kind: "commented"; readonly text: string };

export interface AdjustedMark extends Mark {
  readonly status: "marked" | "review";
  /** The scores that it may still get. */
  readonly range: Range;
  readonly changes: readonly Change[];
  /** The parts by hand that it still waits for. */
  readonly unmarked: readonly string[];
}

export function adjusted(
  mark: Mark,
  byHand: Lab["byHand"],
  adjustment: Adjustment = {},
): AdjustedMark {
  const { score, add = 0, comment } = adjustment;
  const decided =
    score === undefined ? withParts(mark, byHand, adjustment) : withScore(mark, score);
  const plus = (base: number): number =>
    Math.round(100 * Math.min(10, Math.max(0, base + add))) / 100;
  return {
    ...decided,
    score: decided.score === null ? null : plus(decided.score),
    range: { least: plus(decided.range.least), most: plus(decided.range.most) },
    changes: [
      ...decided.changes,
      ...(add === 0 ? [] : [{ kind: "pointsAdded", points: add } as const]),
      ...(comment ? [{ kind: "commented", text: comment } as const] : []),
    ],
  };
}

function withScore(mark: Mark, score: number): AdjustedMark {
  const was = isInDoubt(mark.results) ? null : mark.score;
  return {
    ...mark,
    score,
    range: { least: score, most: score },
    status: "marked",
    changes: [{ kind: "scoreSet", score, was }],
    unmarked: [],
  };
}

/** A part by hand counts as checks do: so much of its weight passes, and the rest fails. */
function withParts(mark: Mark, byHand: Lab["byHand"], adjustment: Adjustment): AdjustedMark {
  const total = [...mark.results, ...byHand].reduce((sum, { weight }) => sum + weight, 0);
  const all: Weighed[] = [...mark.results];
  const changes: Change[] = [];
  const unmarked: string[] = [];
  for (const { name: part, weight } of byHand) {
    const [id, score] = [`${part}.hand`, adjustment.byHand?.get(part)];
    if (score === undefined) {
      all.push({ id, status: "review", weight });
      unmarked.push(part);
    } else {
      const earned = (weight * score) / 10;
      all.push(
        { id, status: "passed", weight: earned },
        { id, status: "failed", weight: weight - earned },
      );
      changes.push({ kind: "markedByHand", part, score, share: weight / total });
    }
  }
  const status = isInDoubt(all) ? "review" : "marked";
  return { ...mark, score: scoreOf(all), range: rangeOf(all), status, changes, unmarked };
}

export function isInDoubt(results: readonly Pick<Weighed, "status">[]): boolean {
  return results.some(({ status }) => status === "review");
}
