import type { Mark } from "../score/mark.js";
import type { Say } from "./catalogue.js";

/** A sentence for each distinct doubt. */
export function reviewNotes({ results }: Pick<Mark, "results">, say: Say): string[] {
  const doubts = results.flatMap((result) => (result.status === "review" ? result.doubt : []));
  return [...new Set(doubts.map((doubt) => say({ kind: "toReview", doubt })))];
}
