import { drawStorage } from "@tapete/card-adt/storage";
import { partOf, type Lab } from "../model/lab.js";
import { plain, type Line } from "../model/line.js";
import type { Fault, Place } from "../model/outcome/outcome.js";
import { rangeOf, type Mark } from "../score/mark.js";
import type { Say } from "./catalogue.js";
import { aftermathOf, headingOf, storageOf, type Diagnosis } from "./diagnoses.js";
import { feedbackOf, scoreLine, type PartFeedback } from "./feedback.js";

const COLUMNS = 80;
const [MARGIN, INDENT] = ["  ", "    "];

/** A mark for its student's terminal: the score, and then each part with its faults. */
export function markLines(mark: Mark, say: Say): Line[] {
  const frames = mark.frames.filter(({ caption }) =>
    mark.results.some(({ id, status }) => partOf(id) === caption.program && status !== "passed"),
  );
  const { notes, parts } = feedbackOf(mark, say);
  const blocks = parts.map((part) => partLines(part, say));
  return [
    ...frames.flatMap(({ caption, lines }): Line[] => [
      { text: say(caption), tone: "strong" },
      ...[...lines, ""].map((line): Line => ({ text: INDENT + line, tone: "quiet" })),
    ]),
    { text: say(scoreLine(rangeOf(mark.results), mark)), tone: "strong" },
    ...plain(...notes),
    // Parts of one line each stay together.
    ...blocks.flatMap((block, at) =>
      block.length === 1 && blocks[at - 1]?.length === 1 ? block : [...plain(""), ...block],
    ),
  ];
}

/** A student whose mark differs from the lecturer's can tell from this whether the machine is why. */
export function interpreterLines(lab: Lab, say: Say): Line[] {
  const text = say({ kind: "checkedWith", interpreter: lab.interpreter() });
  return [...plain(""), { text, tone: "quiet" }];
}

function partLines({ state, heading, doubts, diagnoses, notes }: PartFeedback, say: Say): Line[] {
  return [
    { text: heading, tone: state === "passed" ? "good" : state === "review" ? "warning" : "bad" },
    ...doubts.flatMap(({ text, shown }): Line[] => [
      { text: MARGIN + text, tone: "warning" },
      ...indented(shown ? contrastLines(shown, say) : []),
    ]),
    ...diagnoses.flatMap((diagnosis) => [...plain(""), ...diagnosisLines(diagnosis, say)]).slice(1),
    ...plain(...notes.map((note) => MARGIN + note)),
  ];
}

function diagnosisLines(diagnosis: Diagnosis, say: Say): Line[] {
  const { fault, warnings } = diagnosis;
  const { place, printed } = fault;
  const storage = storageOf(diagnosis, say);
  const body = [
    ...contrastLines(fault, say),
    ...(printed ? ["", `${say({ kind: "printedLabel" })}:`, ...wrapped("  ", printed)] : []),
    ...(place ? placeLines(place, say) : []),
    ...(storage
      ? ["", `${say({ kind: "insideIt" })}:`, ...drawStorage(storage, COLUMNS - INDENT.length)]
      : []),
    ...warnings.flatMap((warning) => [
      ...placeLines(warning, say),
      ...wrapped("  ", say({ kind: "compilerWarns", text: warning.message })),
    ]),
  ];
  const aftermath = aftermathOf(diagnosis, say).flatMap((text) => wrapped("", text));
  return [
    { text: MARGIN + headingOf(diagnosis, say), tone: "strong" },
    ...indented(body),
    ...aftermath.map((text): Line => ({ text: INDENT + text, tone: "quiet" })),
  ];
}

function contrastLines({ steps, expected, cause }: Fault, say: Say): string[] {
  if (cause.kind === "unrevealed") return [];
  const labels = [say({ kind: "expectedLabel" }), say({ kind: "gotLabel" })];
  const width = Math.max(...labels.map(({ length }) => length)) + ": ".length;
  const [wanted = "", got = ""] = labels.map((label) => `${label.toLowerCase()}:`.padEnd(width));
  return [...steps.map(say), ...wrapped(wanted, say(expected)), ...wrapped(got, say(cause))];
}

function indented(lines: readonly string[]): Line[] {
  return plain(...lines.map((line) => (INDENT + line).trimEnd()));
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
