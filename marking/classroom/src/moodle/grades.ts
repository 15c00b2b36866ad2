import { scaled } from "@tapete/judge/score";
import type { Say } from "@tapete/judge/words";
import Papa from "papaparse";
import type { Row } from "../marks/row.js";
import type { Participant, Worksheet } from "../platforms/worksheet.js";
import { commentOn } from "./comment.js";

export interface Graded {
  readonly csv: string;
  /** Participants with no hand-in. */
  readonly absent: readonly Participant[];
  /** Participants who had another grade already. */
  readonly regraded: readonly Participant[];
  /** Participants with a score that Moodle would not take. */
  readonly locked: readonly Participant[];
}

/**
 * The worksheet to upload. It has only the rows that get a grade, since Moodle would import any
 * other's comment too, and so could erase one that has been typed since the download.
 */
export function graded(worksheet: Worksheet, rows: readonly Row[], time: Date, say: Say): Graded {
  const { header, participants, columns } = worksheet;
  const rowOf = new Map(rows.flatMap((row) => row.participants.map((each) => [each, row])));
  const regraded: Participant[] = [];
  const locked: Participant[] = [];
  const filled = participants.flatMap((participant) => {
    const row = rowOf.get(participant);
    if (row?.status !== "marked" || row.score === null) return [];
    if (participant.isLocked) {
      locked.push(participant);
      return [];
    }
    const cells = [...participant.cells];
    const [grade, old] = [scaled(row.score, participant.maximum), cells[columns.grade]!.trim()];
    if (old !== "" && Number(old.replace(",", ".")) !== grade) regraded.push(participant);
    cells[columns.grade] = grade.toFixed(2).replace(".", participant.decimalMark);
    if (columns.comment !== undefined) {
      const changes = row.changes.map(say);
      cells[columns.comment] = commentOn(row, changes, cells[columns.comment]!, say.lang);
    }
    // Moodle skips a row that is older than its record of the grade, and reads `-`, or a date in
    // Spanish or Catalan, as 1970.
    if (columns.modified !== undefined)
      cells[columns.modified] = time.toISOString().replace(/\.\d+/, "");
    return [cells];
  });

  // With commas, as Moodle wrote it and reads it, whatever a spreadsheet has made of it since.
  const csv = `\uFEFF${Papa.unparse([[...header], ...filled])}\r\n`;
  return { csv, regraded, locked, absent: participants.filter((each) => !rowOf.has(each)) };
}
