import type { Fault, Lab } from "@tapete/judge/model";
import type { AdjustedMark, Part, Result } from "@tapete/judge/score";
import { failedIds, feedbackOf, heldNotes, inEnglish, reviewNotes } from "@tapete/judge/words";
import { csvText } from "@tapete/runner/disk";
import type { Enrolled } from "../students/enrolment.js";
import { partColumns } from "./columns.js";
import type { MarkedWork } from "./work.js";

/** What is kept of a student once their feedback is written. Its words are for the lecturer. */
export interface Row
  extends
    Enrolled,
    Omit<MarkedWork, "mark">,
    Pick<AdjustedMark, "score" | "range" | "status" | "changes" | "unmarked"> {
  /** Their page, within the output. */
  readonly page: string;
  readonly notes: readonly string[];
  /** Those of the notes that are about no part in particular. */
  readonly remarks: readonly string[];
  /** Why the work itself needs a look, and not just a mark for a part by hand. */
  readonly doubts: readonly string[];
  /** The checks that are left to review for being in their own words, which `doubts` leaves out. */
  readonly ownWords: readonly OwnWords[];
  /** Why some of the work did not load or compile, until the lecturer has set a score. */
  readonly breakages: readonly string[];
  /** The files that were marked from an earlier hand-in. */
  readonly taken: readonly string[];
  readonly results: readonly Pick<Result, "id" | "status">[];
  /** The ids of the checks that it fails, as its student is told of them. */
  readonly failed: readonly string[];
  readonly parts: readonly Omit<Part, "results" | "sources">[];
}

export interface OwnWords {
  readonly id: string;
  readonly part: string;
  readonly isSure: boolean;
  readonly shown: Fault;
}

const BREAKAGES: Fault["expected"]["kind"][] = ["toLoad", "toCompile"];
/** A file that is missing or does not compile explains a low score, so it is worth a note. */
const UNUSABLE: typeof BREAKAGES = [...BREAKAGES, "toExist", "toExport", "toUseUnit", "toAvoid"];

/** `mark` is the lecturer's, with nothing hidden. */
export function rowOf(
  student: Enrolled,
  page: string,
  mark: AdjustedMark,
  { work, lacking }: MarkedWork,
): Row {
  const { score, range, status, changes, unmarked, results, parts } = mark;
  const isSet = changes.some(({ kind }) => kind === "scoreSet");
  const open = parts.filter(({ isByLecturer }) => !isSet && !isByLecturer);
  const inOtherDoubt = open
    .map((part) => ({ ...part, results: part.results.filter((each) => !ownWordsOf(each)) }))
    .filter((part) => part.results.length > 0);
  const notes = [
    ...reviewNotes(open, inEnglish),
    ...sentences(faultsIn(parts, UNUSABLE)),
    ...heldNotes(parts, inEnglish),
    ...[...mark.notes, ...changes].map(inEnglish),
    ...parts.flatMap(({ absence }) => (absence?.kind === "stillStarter" ? inEnglish(absence) : [])),
  ];
  return {
    ...{ ...student, page, work, lacking, score, range, status, changes, unmarked },
    notes: [...new Set(notes)],
    remarks: [...feedbackOf(mark, inEnglish).notes, ...changes.map(inEnglish)],
    doubts: reviewNotes(inOtherDoubt, inEnglish),
    ownWords: open.flatMap((part) => part.results.flatMap((each) => ownWordsOf(each) ?? [])),
    breakages: sentences(faultsIn(open, BREAKAGES)),
    taken: mark.notes.flatMap((note) => (note.kind === "takenFromEarlier" ? note.path : [])),
    results: results.map(({ id, status }) => ({ id, status })),
    failed: failedIds(results),
    parts: parts.map((part) => ({ ...part, results: undefined, sources: undefined })),
  };
}

export function hasDoubts({ doubts, ownWords }: Row): boolean {
  return doubts.length + ownWords.length > 0;
}

/** A part under review has no score, since its column has no status beside it. */
export function marksCsv(lab: Lab, rows: readonly Row[]): string {
  const columns = partColumns(lab);
  const scoreOf = (part: string, { parts }: Row): string => {
    const { score, isInDoubt } = parts.find(({ id }) => id === part)!;
    return isInDoubt ? "" : (score?.toFixed(2) ?? "");
  };
  const ids = lab.checks.map(({ id }) => id);
  return csvText([
    ["student", "id", "score", "status", "notes", ...ids, ...columns.values()],
    ...rows.map((row) => [
      row.name,
      row.id ?? "",
      row.score?.toFixed(2) ?? "",
      row.status,
      row.notes.join(" "),
      ...row.results.map(({ status }) => status),
      ...[...columns.keys()].map((part) => scoreOf(part, row)),
    ]),
  ]);
}

function ownWordsOf(result: Result): OwnWords | undefined {
  if (result.status !== "review" || result.doubt.kind !== "ownWords") return undefined;
  const { part, isSure, shown } = result.doubt;
  return shown && { id: result.id, part, isSure, shown };
}

function faultsIn(parts: readonly Part[], kinds: typeof BREAKAGES): Fault[] {
  return parts
    .flatMap(({ results }) =>
      results.flatMap((each) => (each.status === "failed" ? each.fault : [])),
    )
    .filter(({ expected }) => kinds.includes(expected.kind));
}

function sentences(faults: readonly Fault[]): string[] {
  const texts = faults.map(({ expected, cause, place }) => {
    const where = place ? ` (line ${place.line})` : "";
    return `Expected ${inEnglish(expected)}${where}: ${inEnglish(cause).replace(/(?<![?.])$/, ".")}`;
  });
  return [...new Set(texts)];
}
