import { rangeOf, type Mark, type Range } from "./mark.js";

/** What a lecturer has decided about one student. */
export interface Adjustment {
  /** Replaces the whole score, and settles a review. */
  readonly score?: number | undefined;
  /** Points added after that, negative for a penalty. */
  readonly add?: number | undefined;
  readonly comment?: string | undefined;
}

/** Something that the lecturer did to a mark, of which the student is told. */
export type Change =
  | { readonly kind: "scoreSet"; readonly score: number; readonly was: number | null }
  | { readonly kind: "pointsAdded"; readonly points: number }
  | { readonly kind: "commented"; readonly text: string };

export interface AdjustedMark extends Mark {
  readonly status: "marked" | "review";
  /** The scores that it may still get. */
  readonly range: Range;
  readonly changes: readonly Change[];
}

export function adjusted(mark: Mark, { score, add, comment }: Adjustment = {}): AdjustedMark {
  const isInDoubt = mark.results.some(({ status }) => status === "review");
  const changes: Change[] = [];
  if (score !== undefined)
    changes.push({ kind: "scoreSet", score, was: isInDoubt ? null : mark.score });
  if (add) changes.push({ kind: "pointsAdded", points: add });
  if (comment) changes.push({ kind: "commented", text: comment });

  const base = score ?? mark.score;
  const { least, most } =
    score === undefined ? rangeOf(mark.results) : { least: score, most: score };
  return {
    ...mark,
    range: { least: withinScale(least + (add ?? 0)), most: withinScale(most + (add ?? 0)) },
    score: base === null ? null : withinScale(base + (add ?? 0)),
    status: isInDoubt && score === undefined ? "review" : "marked",
    changes,
  };
}

function withinScale(score: number): number {
  return Math.round(100 * Math.min(10, Math.max(0, score))) / 100;
}
