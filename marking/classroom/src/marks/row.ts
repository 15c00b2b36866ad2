import type { Fault, Lab } from "@tapete/judge/model";
import { type AdjustedMark, type Change, type Result } from "@tapete/judge/score";
import { heldNotes, inEnglish, reviewNotes } from "@tapete/judge/words";
import { csvText } from "@tapete/runner/disk";
import type { Enrolled } from "../students/enrolment.js";
import { workDigest } from "./work-digest.js";

/** What is kept of a student once their feedback is written. Its words are for the lecturer. */
export interface Row
  extends Enrolled, Pick<AdjustedMark, "score" | "range" | "status" | "changes" | "unmarked"> {
  /** Their page, within the output. */
  readonly page: string;
  /** A digest of what they handed in. */
  readonly work: string;
  /** The files of an earlier hand-in that this one does not have. */
  readonly lacking: readonly string[];
  readonly notes: readonly string[];
  /** Why some of the work did not load or compile, until the lecturer has set a score. */
  readonly breakages: readonly string[];
  readonly results: readonly Pick<Result, "id" | "status">[];
}

const BREAKAGES: Fault["expected"]["kind"][] = ["toLoad", "toCompile"];
/** A file that is missing or does not compile explains a low score, so it is worth a note. */
const UNUSABLE: typeof BREAKAGES = [...BREAKAGES, "toExist", "toExport", "toUseUnit", "toAvoid"];

export function rowOf(
  student: Enrolled,
  page: string,
  mark: AdjustedMark,
  lacking: readonly string[],
): Row {
  const { score, range, status, changes, unmarked, results } = mark;
  const faults = results.flatMap((result) => (result.status === "failed" ? result.fault : []));
  const breakages = faults.filter(({ expected }) => BREAKAGES.includes(expected.kind));
  const notes = [
    ...(status === "review" ? reviewNotes(mark.parts, inEnglish) : []),
    ...sentences(faults.filter(({ expected }) => UNUSABLE.includes(expected.kind))),
    ...heldNotes(mark.parts, inEnglish),
    ...[...mark.notes, ...changes].map(inEnglish),
  ];
  return {
    ...student,
    page,
    lacking,
    work: workDigest(student.entries, mark),
    score,
    range,
    status,
    changes,
    unmarked,
    notes,
    breakages: changes.some(({ kind }) => kind === "scoreSet") ? [] : sentences(breakages),
    results: results.map(({ id, status }) => ({ id, status })),
  };
}

/** Whether the work itself needs a look, and not just a mark for a part by hand. */
export function hasDoubts({ status, results }: Row): boolean {
  return status === "review" && results.some((each) => each.status === "review");
}

export function marksCsv({ checks, byHand }: Lab, rows: readonly Row[]): string {
  return csvText([
    [
      "student",
      "id",
      "score",
      "status",
      "notes",
      ...checks.map(({ id }) => id),
      ...byHand.map(({ name }) => name),
    ],
    ...rows.map(({ name, id = "", score, status, notes, results, changes }) => [
      name,
      id,
      score?.toFixed(2) ?? "",
      status,
      notes.join(" "),
      ...results.map((result) => result.status),
      ...byHand.map(({ name: part }) => scoreByHand(part, changes)),
    ]),
  ]);
}

function scoreByHand(part: string, changes: readonly Change[]): string {
  const marked = changes.filter((change) => change.kind === "markedByHand");
  return marked.find((change) => change.part === part)?.score.toFixed(2) ?? "";
}

function sentences(faults: readonly Fault[]): string[] {
  const texts = faults.map(({ expected, cause, place }) => {
    const where = place ? ` (line ${place.line})` : "";
    return `Expected ${inEnglish(expected)}${where}: ${inEnglish(cause).replace(/(?<![?.])$/, ".")}`;
  });
  return [...new Set(texts)];
}
