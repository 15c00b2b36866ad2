import type { Catalogue } from "../catalogue.js";
import type { Phrase } from "../phrase.js";

export const PHRASES: Catalogue<Phrase> = {
  labHeading: ({ lab }) => `The ${lab} lab`,
  scoreLine: ({ score }, say) => `Score: ${say(score)}`,
  scoreRange: ({ least, most }) =>
    `from ${least.toFixed(2)} to ${most.toFixed(2)} of 10, until it is reviewed`,
  heldBack: ({ part, ids }) =>
    `${part} is held to 5 of 10, since ${ids.join(" and ")} ${ids.length === 1 ? "is" : "are"} essential.`,
  outOf: ({ score, maximum }) => `${score.toFixed(2)} of ${maximum}`,
  inMoodle: (grade, say) => `In Moodle, that is ${say({ ...grade, kind: "outOf" })}.`,
  awaitsLecturer: () => "Your lecturer will look at what could not be judged.",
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
  checkedWith: ({ interpreter }) => `Checked with ${interpreter}.`,
  insideIt: () => "Inside it",
  slots: ({ first, length }) =>
    length === 0 ? "no slots" : `slots ${first} to ${first + length - 1}`,
  compilerWarns: ({ text }) => `The compiler's warning: ${text}`,
  everyCheck: () => "Every check",
  resultColumn: () => "Result",
  checkColumn: () => "Check",
  weightColumn: () => "Weight",
  result: ({ status }) => status,
  wrote: ({ path }) => `Wrote ${path}`,
  fillItIn: () => "In that folder, fill it in, and check it with: tapete lab check .",
  starterUnwritten: () => "is not written yet",
  starterPassed: () => "All the examples passed.",
  yourFiles: () => "Your files",
  tooLongToShow: ({ path }) => `${path} is too long to show.`,
};
