import { partOf } from "../model/lab.js";
import { isHeldBack, type Mark, type Range } from "../score/mark.js";
import type { Say } from "./catalogue.js";
import type { Phrase } from "./phrase.js";

/** A sentence for each distinct doubt. */
export function reviewNotes(
  { results, unmarked = [] }: Pick<Mark, "results"> & { unmarked?: readonly string[] },
  say: Say,
): string[] {
  const doubts = results.flatMap((result) => (result.status === "review" ? result.doubt : []));
  doubts.push(...unmarked.map((part) => ({ kind: "unmarkedPart", part }) as const));
  return [...new Set(doubts.map((doubt) => say({ kind: "toReview", doubt })))];
}

/** While some check is under review, a person is told the range, and not the score of the rest. */
export function scorePhrase({ least, most }: Range): Phrase {
  return least === most
    ? { kind: "outOf", score: most, maximum: 10 }
    : { kind: "scoreRange", least, most };
}

/** Why a part earns less than its checks add up to. */
export function heldNotes({ results }: Pick<Mark, "results">, say: Say): string[] {
  return [...new Set(results.map(({ id }) => partOf(id)))].flatMap((part) => {
    const own = results.filter(({ id }) => partOf(id) === part);
    const ids = own.flatMap(({ id, status, isEssential }) =>
      isEssential && status === "failed" ? id : [],
    );
    return isHeldBack(own) ? say({ kind: "heldBack", part, ids }) : [];
  });
}
