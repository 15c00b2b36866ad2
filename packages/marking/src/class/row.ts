import type { Say } from "../report/catalogue.js";
import { reviewNotes } from "../report/review-notes.js";
import type { Mark, Result } from "../score/mark.js";
import { csvText } from "../spreadsheet.js";
import type { Student } from "./students.js";

/** What is kept of a student once their feedback is written. */
export interface Row extends Pick<Student, "name" | "id"> {
  /** Under `feedback`, in the output. */
  readonly folder: string;
  readonly score: number | null;
  readonly status: "marked" | "review";
  readonly notes: readonly string[];
  readonly results: readonly Pick<Result, "id" | "status" | "weight">[];
}

export function rowOf({ name, id }: Student, folder: string, mark: Mark, say: Say): Row {
  const reasons = reviewNotes(mark, say);
  return {
    name,
    id,
    folder,
    score: mark.score,
    status: reasons.length > 0 ? "review" : "marked",
    notes: [...reasons, ...partFaults(mark, say), ...mark.notes.map(say)],
    results: mark.results.map(({ id, status, weight }) => ({ id, status, weight })),
  };
}

export function marksCsv(ids: readonly string[], rows: readonly Row[]): string {
  return csvText([
    ["student", "id", "score", "status", "notes", ...ids],
    ...rows.map(({ name, id = "", score, status, notes, results }) => [
      name,
      id,
      score?.toFixed(2) ?? "",
      status,
      notes.join(" "),
      ...results.map((result) => result.status),
    ]),
  ]);
}

/** A file that is missing or does not compile explains a low score, so it is worth a note. */
function partFaults({ results }: Mark, say: Say): string[] {
  const notes = results.flatMap((result) => {
    if (result.status !== "failed" || result.fault.steps.length > 0) return [];
    return [
      `Expected ${say(result.fault.expected)}: ${say(result.fault.cause).replace(/(?<![?.])$/, ".")}`,
    ];
  });
  return [...new Set(notes)];
}
