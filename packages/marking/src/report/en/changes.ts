import type { Change } from "../../score/adjustment.js";
import type { Catalogue } from "../catalogue.js";

/** Each is a sentence. */
export const CHANGES: Catalogue<Change> = {
  markedByHand: ({ part, score, share }) =>
    `The lecturer gave ${part} ${score.toFixed(2)} of 10. It is ${+(100 * share).toFixed(1)}% of the score.`,
  scoreSet: ({ score, was }) =>
    `The lecturer set the score to ${score.toFixed(2)}.${was === null ? "" : ` The checks gave ${was.toFixed(2)}.`}`,
  pointsAdded: ({ points }) =>
    `The lecturer ${points < 0 ? "took off" : "added"} ${Math.abs(points).toFixed(2)} points.`,
  commented: ({ text }) => `The lecturer's comment: ${text}`,
};
