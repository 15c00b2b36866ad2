import type { Mark } from "../score/mark.js";
import type { Say } from "./catalogue.js";

/** A sentence for each distinct doubt. One may start with a file's name, so its case is left alone. */
export function reviewNotes({ results }: Pick<Mark, "results">, say: Say): string[] {
  const doubts = results.flatMap((result) => (result.status === "review" ? say(result.doubt) : []));
  return [...new Set(doubts)].map((doubt) => `To review: ${doubt}.`);
}
