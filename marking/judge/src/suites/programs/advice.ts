// What `lab verify` tells a lecturer of how the lab's programs will be judged.
import { shortened } from "../../model/text.js";
import type { ProgramPart } from "./part.js";

const LONGEST_ANSWER = 100;
const IN_FORCE = {
  free: "Its wording is free, so other words pass.",
  fixed: "Its wording is fixed, so other words fail.",
  unset: "Its wording is not set, so other words are left to review.",
  exact: "It is exact, so all of its output is the answer.",
};

export function adviceOn(parts: readonly ProgramPart[]): string[] {
  const models = parts.flatMap(({ trials }) => trials.map(({ model }) => model));
  const duty = (verb: string, paths: readonly string[]): string[] =>
    paths.length > 0
      ? [
          `The solution ${verb} these files, so the work must too: ${[...new Set(paths)].join(", ")}.`,
        ]
      : [];
  return [
    ...parts.flatMap(wordingAdvice),
    ...duty(
      "writes",
      models.flatMap(({ files }) => Object.keys(files)),
    ),
    ...duty(
      "deletes",
      models.flatMap(({ deleted = [] }) => deleted),
    ),
  ];
}

function wordingAdvice({ name, checks, trials, wording, key }: ProgramPart): string[] {
  if (trials.every(({ isExact }) => isExact)) return [`${name}: ${IN_FORCE.exact}`];
  const answer = shortened(key.answerOf(0).join(" "), LONGEST_ANSWER);
  const taken =
    answer === ""
      ? `${checks[0]!.id} has no answer apart from its words`
      : `the answer in ${checks[0]!.id} is taken to be "${answer}"`;
  const line = `${name}: ${taken}. ${IN_FORCE[wording ?? "unset"]}`;
  if (wording !== "free" || key.canTell) return [line];
  return [
    `${name}: ${taken}. Its wording is free, but its cases cannot tell own words from wrong ones, so other words are left to review. Add a case whose answer has another word or number.`,
  ];
}
