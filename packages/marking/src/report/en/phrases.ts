import type { Catalogue } from "../catalogue.js";
import type { Phrase } from "../phrase.js";

export const PHRASES: Catalogue<Phrase> = {
  labHeading: ({ lab }) => `The ${lab} lab`,
  scoreLine: ({ score }, say) =>
    `Score: ${score === null ? "none, since nothing could be judged" : say({ kind: "outOf", score, maximum: 10 })}`,
  outOf: ({ score, maximum }) => `${score.toFixed(2)} of ${maximum}`,
  noScoreYet: () => "No score yet",
  inMoodle: (grade, say) => `In Moodle, that is ${say({ ...grade, kind: "outOf" })}.`,
  awaitsLecturer: () =>
    "Your lecturer will look at what could not be judged. It is left out of this score.",
  // A doubt may start with a file's name, so its case is left alone.
  toReview: ({ doubt }, say) => `To review: ${say(doubt)}.`,
  tally: ({ passed, review, total }) =>
    `${passed} of ${total} checks passed${review > 0 ? `, ${review} to review` : ""}`,
  whatToFix: () => "What to fix",
  failsMany: ({ count }) => `one fault that fails ${count} checks`,
  alsoFails: ({ ids }) => `It also fails ${ids.join(", ")}.`,
  expectedLabel: () => "Expected",
  gotLabel: () => "Got",
  place: ({ file, line }) => `${file}, line ${line}`,
  insideIt: () => "Inside it",
  compilerWarns: ({ text }) => `The compiler's warning: ${text}`,
  everyCheck: () => "Every check",
  resultColumn: () => "Result",
  checkColumn: () => "Check",
  weightColumn: () => "Weight",
  result: ({ status }) => status,
  yourFiles: () => "Your files",
  tooLongToShow: ({ path }) => `${path} is too long to show.`,
};
