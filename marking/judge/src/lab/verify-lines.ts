import type { Check } from "../model/lab.js";
import { plain, type Line } from "../model/line.js";
import { rangeOf } from "../score/mark.js";
import { inEnglish } from "../words/english.js";
import { markLines } from "../words/mark-lines.js";
import type { Sample, Verification } from "./verify.js";

const SHOULD = {
  solution: "It should score 10.",
  repeat: "It should get the same mark twice. Does it depend on the time, or on chance?",
  starter: "It should score 0.",
  mistake: "It should score under 10, so add an example that catches it.",
};

/** What `lab verify` found, for the lecturer. */
export function verifyLines(verification: Verification): Line[] {
  const unfit: Line = { text: "This lab is not fit to mark with.", tone: "bad" };
  if (verification.kind === "refused") return [...plain(verification.message), unfit];

  const { lab, free, samples, doubts, isFit } = verification;
  const width = Math.max(...lab.checks.map(({ id }) => id.length));
  const { tests } = lab.study;
  const hidden = new Set(
    tests.flatMap(({ checks }) => checks).flatMap(({ id, isHidden }) => (isHidden ? id : [])),
  );
  const checkLine = ({ id, title, weight, isEssential }: Check): string => {
    const traits = [
      hidden.has(id) && "hidden",
      isEssential && "essential",
      free.has(id) && "earns only beside another",
    ];
    const remark = traits.filter(Boolean).join(", ");
    return `${weightText(weight)}  ${id.padEnd(width)}  ${inEnglish(title)}${remark && ` (${remark})`}`;
  };
  return [
    { text: `Weight  ${"Check".padEnd(width)}  Title`, tone: "strong" },
    ...plain(...lab.checks.map(checkLine)),
    ...plain(
      ...lab.byHand.map(
        ({ name, weight }) => `${weightText(weight)}  ${name.padEnd(width)}  (by hand)`,
      ),
      "",
    ),
    ...samples.filter(({ kind, holds }) => kind !== "repeat" || !holds).flatMap(sampleLines),
    ...tests.flatMap((suite) => suite.advice()).map((text): Line => ({ text, tone: "warning" })),
    ...doubts.map((text): Line => ({ text: `${text}.`, tone: "bad" })),
    isFit ? { text: "This lab is fit to mark with.", tone: "good" } : unfit,
  ];
}

function weightText(weight: number): string {
  return String(+weight.toFixed(2)).padStart("Weight".length);
}

function sampleLines({ kind, name, mark, holds }: Sample): Line[] {
  const { least, most } = rangeOf(mark.results);
  const score =
    least === most
      ? most.toFixed(2)
      : `from ${least.toFixed(2)} to ${most.toFixed(2)}, under review`;
  const text = `${kind === "mistake" ? name : `The ${name}`} scores ${score}.`;
  const notes =
    kind === "solution"
      ? mark.notes.map((note): Line => ({ text: `  ${inEnglish(note)}`, tone: "warning" }))
      : [];
  if (holds) return [{ text }, ...notes];
  const details = markLines(mark, inEnglish)
    .slice(1)
    .map((line) => ({ ...line, text: `  ${line.text}`.trimEnd() }));
  return [{ text: `${text} ${SHOULD[kind]}`, tone: "bad" }, ...details];
}
