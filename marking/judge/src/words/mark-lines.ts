import { drawStorage } from "@tapete/card-adt/storage";
import { partOf, type Lab } from "../model/lab.js";
import { plain, type Line } from "../model/line.js";
import type { Place } from "../model/outcome/outcome.js";
import { rangeOf, type Mark, type Result } from "../score/mark.js";
import type { Say } from "./catalogue.js";
import { diagnosesOf, headingOf, othersText, storageOf, type Diagnosis } from "./diagnoses.js";
import { heldNotes, reviewNotes, scorePhrase } from "./review-notes.js";

const COLUMNS = 80;
const INDENT = "    ";

/** A mark for its student's terminal. The faults come last, where they stay on the screen. */
export function markLines(mark: Mark, say: Say): Line[] {
  const frames = mark.frames.filter(({ caption }) =>
    mark.results.some(({ id, status }) => partOf(id) === caption.program && status !== "passed"),
  );
  const parts = [...new Set(mark.results.map(({ id }) => partOf(id)))];
  return [
    ...frames.flatMap(({ caption, lines }): Line[] => [
      { text: say(caption), tone: "strong" },
      ...[...lines, ""].map((line): Line => ({ text: INDENT + line, tone: "quiet" })),
    ]),
    { text: say({ kind: "scoreLine", score: scorePhrase(rangeOf(mark.results)) }), tone: "strong" },
    ...parts.map((part) =>
      partLine(part, mark.results, Math.max(...parts.map(({ length }) => length)), say),
    ),
    ...plain(...heldNotes(mark, say), ...mark.notes.map(say)),
    ...reviewNotes(mark, say).map((text): Line => ({ text, tone: "warning" })),
    ...diagnosesOf(mark).flatMap((diagnosis) => diagnosisLines(diagnosis, say)),
  ];
}

/** A student whose mark differs from the lecturer's can tell from this whether the machine is why. */
export function interpreterLines(lab: Lab, say: Say): Line[] {
  const text = say({ kind: "checkedWith", interpreter: lab.interpreter() });
  return [...plain(""), { text, tone: "quiet" }];
}

function partLine(part: string, all: readonly Result[], width: number, say: Say): Line {
  const results = all.filter(({ id }) => partOf(id) === part);
  const count = (wanted: Result["status"]): number =>
    results.filter(({ status }) => status === wanted).length;
  const [passed, review] = [count("passed"), count("review")];
  return {
    text: `  ${part.padEnd(width)}  ${say({ kind: "tally", passed, review, total: results.length })}`,
    tone: count("failed") > 0 ? "bad" : review > 0 ? "warning" : "good",
  };
}

function diagnosisLines(diagnosis: Diagnosis, say: Say): Line[] {
  const { steps, expected, cause, place } = diagnosis.fault;
  const storage = storageOf(diagnosis, say);
  const { warnings } = diagnosis;
  const labels = [say({ kind: "expectedLabel" }), say({ kind: "gotLabel" })];
  const width = Math.max(...labels.map(({ length }) => length)) + ": ".length;
  const [wanted = "", got = ""] = labels.map((label) => `${label.toLowerCase()}:`.padEnd(width));
  const body = [
    ...steps.map(say),
    ...(cause.kind === "unrevealed"
      ? []
      : [...wrapped(wanted, say(expected)), ...wrapped(got, say(cause))]),
    ...(place ? placeLines(place, say) : []),
    ...(storage
      ? ["", `${say({ kind: "insideIt" })}:`, ...drawStorage(storage, COLUMNS - INDENT.length)]
      : []),
    ...warnings.flatMap((warning) => [
      ...placeLines(warning, say),
      ...wrapped("  ", say({ kind: "compilerWarns", text: warning.message })),
    ]),
  ];
  const more = othersText(diagnosis, say);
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

function placeLines({ file, line, text }: Place, say: Say): string[] {
  return ["", `${say({ kind: "place", file, line })}:`, `  ${text}`];
}

/** Keeps every line clear of the label. Only one that is too long is broken, at its spaces. */
function wrapped(label: string, text: string): string[] {
  const room = COLUMNS - INDENT.length - label.length;
  const piece = new RegExp(`\\S.{0,${room - 1}}(?=\\s|$)|\\S+`, "gs");
  const lines = text
    .split("\n")
    .flatMap((line) => (line.length <= room ? line : (line.match(piece) ?? "")));
  return lines.map((line, index) => (index === 0 ? label : " ".repeat(label.length)) + line);
}
