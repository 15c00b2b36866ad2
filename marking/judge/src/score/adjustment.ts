import type { Lab } from "../model/lab.js";
import { isInDoubt, rangeOf, scoreOf, standingOf, weightOf } from "./mark.js";
import type { Mark, Range, Weighed } from "./mark.js";
import { inPartOrder } from "./order.js";

/** What a lecturer has decided about one student. */
export interface Adjustment {
  /** Replaces the whole score, parts by hand too, and settles a review. */
  readonly score?: number | undefined;
  /** Points added after that, negative for a penalty. */
  readonly add?: number | undefined;
  readonly comment?: string | undefined;
  /** Their own score for a part, from 0 to 10. It replaces the checks', and settles its review. */
  readonly parts?: ReadonlyMap<string, number | undefined>;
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
    score === undefined
      ? withParts(mark, byHand, adjustment.parts)
      : withScore(withParts(mark, byHand), score, mark);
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

function withScore(mark: AdjustedMark, score: number, checked: Mark): AdjustedMark {
  const was = isInDoubt(checked.results) ? null : checked.score;
  return {
    ...mark,
    score,
    range: { least: score, most: score },
    status: "marked",
    changes: [{ kind: "scoreSet", score, was }],
    unmarked: [],
  };
}

/** A part with the lecturer's score counts as one check, which earns that much of its weight. */
function withParts(mark: Mark, byHand: Lab["byHand"], scores?: Adjustment["parts"]): AdjustedMark {
  const total = weightOf([...mark.results, ...byHand]);
  const counted = [
    ...mark.parts.map((part) => ({ ...part, weight: weightOf(part.results) })),
    ...byHand.map(({ name, weight }) => ({ id: name, weight, results: [], sources: [] })),
  ].map(({ weight, ...part }) => {
    const [id, score] = [`${part.id}.hand`, scores?.get(part.id)];
    const unset: readonly Weighed[] =
      part.results.length > 0 ? part.results : [{ id, weight, status: "review" }];
    const checks: readonly Weighed[] =
      score === undefined ? unset : [{ id, weight, status: "failed", earned: score / 10 }];
    const isByLecturer = score !== undefined;
    return { part: { ...part, ...standingOf(checks, total), isByLecturer }, checks, score };
  });
  const all = counted.flatMap(({ checks }) => checks);
  const parts = inPartOrder(
    counted.map(({ part }) => part),
    ({ id }) => id,
  );
  return {
    ...{ ...mark, parts, score: scoreOf(all), range: rangeOf(all) },
    status: isInDoubt(all) ? "review" : "marked",
    changes: counted.flatMap(({ part: { id, share }, score }): Change[] =>
      score === undefined ? [] : [{ kind: "markedByHand", part: id, score, share }],
    ),
    unmarked: byHand.flatMap(({ name }) => (scores?.get(name) === undefined ? name : [])),
  };
}
