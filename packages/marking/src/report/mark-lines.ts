import { drawStorage } from "@tapete/card-adt/storage";
import { plain, type Line } from "../line.js";
import type { Place } from "../outcome/outcome.js";
import { diagnosesOf, headingOf, othersText, type Diagnosis } from "./diagnoses.js";
import { partOf } from "../lab/lab.js";
import type { Mark, Result } from "../score/mark.js";
import type { Say } from "./catalogue.js";
import { reviewNotes } from "./review-notes.js";

const COLUMNS = 80;
const INDENT = "    ";

/** A mark for its student's terminal. The faults come last, where they stay on the screen. */
export function markLines(mark: Mark, say: Say): Line[] {
  const isSolitFaulty = mark.results.some(
    ({ id, status }) => partOf(id) === "solit" && status !== "passed",
  );
  const frames = isSolitFaulty ? mark.frames : [];
  const parts = [...new Set(mark.results.map(({ id }) => partOf(id)))];
  const score =
    mark.score === null ? "none, since nothing could be judged" : `${mark.score.toFixed(2)} of 10`;
  return [
    ...frames.flatMap(({ caption, lines }): Line[] => [
      { text: say(caption), tone: "strong" },
      ...[...lines, ""].map((line): Line => ({ text: INDENT + line, tone: "quiet" })),
    ]),
    { text: `Score: ${score}`, tone: "strong" },
    ...parts.map((part) =>
      partLine(part, mark.results, Math.max(...parts.map(({ length }) => length))),
    ),
    ...plain(...mark.notes.map(say)),
    ...reviewNotes(mark, say).map((text): Line => ({ text, tone: "warning" })),
    ...diagnosesOf(mark).flatMap((diagnosis) => diagnosisLines(diagnosis, say)),
  ];
}

function partLine(part: string, all: readonly Result[], width: number): Line {
  const results = all.filter(({ id }) => partOf(id) === part);
  const count = (wanted: Result["status"]): number =>
    results.filter(({ status }) => status === wanted).length;
  const doubts = count("review") > 0 ? `, ${count("review")} to review` : "";
  return {
    text: `  ${part.padEnd(width)}  ${count("passed")} of ${results.length} checks passed${doubts}`,
    tone: count("failed") > 0 ? "bad" : doubts ? "warning" : "good",
  };
}

function diagnosisLines(diagnosis: Diagnosis, say: Say): Line[] {
  const { steps, expected, cause, place, storage } = diagnosis.fault;
  const { warnings } = diagnosis;
  const body = [
    ...steps.map(say),
    ...wrapped("expected: ", say(expected)),
    ...wrapped("got:      ", say(cause)),
    ...(place ? placeLines(place) : []),
    ...(storage ? ["", "Inside it:", ...drawStorage(storage, COLUMNS - INDENT.length)] : []),
    ...warnings.flatMap((warning) => [
      ...placeLines(warning),
      ...wrapped("  warning: ", warning.message),
    ]),
  ];
  const more = othersText(diagnosis);
  return [
    ...plain(""),
    { text: headingOf(diagnosis, say), tone: "bad" },
    ...plain(...body.map((line) => (INDENT + line).trimEnd())),
    ...(more ? wrapped("", more) : []).map((text): Line => ({
      text: INDENT + text,
      tone: "quiet",
    })),
  ];
}

function placeLines({ file, line, text }: Place): string[] {
  return ["", `${file}, line ${line}:`, `  ${text}`];
}

/** Breaks text at its spaces, and keeps every line clear of the label. */
function wrapped(label: string, text: string): string[] {
  const room = COLUMNS - INDENT.length - label.length;
  const lines = text.match(new RegExp(`\\S.{0,${room - 1}}(?=\\s|$)|\\S+`, "gs")) ?? [""];
  return lines.map((line, index) => (index === 0 ? label : " ".repeat(label.length)) + line);
}
