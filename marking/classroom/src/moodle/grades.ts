import { scaled } from "@tapete/judge/score";
import Papa from "papaparse";
import type { Row } from "../marks/row.js";
import type { Participant, Worksheet } from "../platforms/worksheet.js";
import { commentOf, lecturersPart } from "./comment.js";

export interface Graded {
  readonly csv: string;
  /** Participants with no hand-in. */
  readonly absent: readonly Participant[];
  /** Participants who had another grade already. */
  readonly regraded: readonly Participant[];
  /** Participants with a grade of 0, which a newer Moodle's importer skips. */
  readonly zeros: readonly Participant[];
  /** Participants with a comment of the lecturer's, which the download has made plain text. */
  readonly commented: readonly Participant[];
  /** Participants with a score that Moodle would not take. */
  readonly locked: readonly Participant[];
}

/**
 * The worksheet to upload. It has only the rows that get a grade, since Moodle would import any
 * other's comment too, and so could erase one that has been typed since the download.
 */
export function graded(
  worksheet: Worksheet,
  rows: readonly (Row & { readonly comment: string })[],
  time: Date,
): Graded {
  const { header, participants, columns } = worksheet;
  const rowOf = new Map(rows.flatMap((row) => row.participants.map((each) => [each, row])));
  const regraded: Participant[] = [];
  const zeros: Participant[] = [];
  const commented: Participant[] = [];
  const locked: Participant[] = [];
  const decimals = decimalsShown(worksheet);
  const filled = participants.flatMap((participant) => {
    const row = rowOf.get(participant);
    if (row?.status !== "marked" || row.score === null) return [];
    if (participant.isLocked) {
      locked.push(participant);
      return [];
    }
    const cells = [...participant.cells];
    const [grade, old] = [scaled(row.score, participant.maximum), cells[columns.grade]!.trim()];
    if (grade === 0) zeros.push(participant);
    else if (old !== "" && !isShownAs(grade, old, decimals)) regraded.push(participant);
    cells[columns.grade] = grade.toFixed(2).replace(".", participant.decimalMark);
    if (columns.comment !== undefined) {
      const own = lecturersPart(cells[columns.comment]!, row);
      if (own !== "") commented.push(participant);
      cells[columns.comment] = commentOf(own, row.comment);
    }
    // Moodle never imports it, and a student can type anything there.
    if (columns.onlineText !== undefined) cells[columns.onlineText] = "";
    // Moodle skips a row that is older than its record of the grade, and reads `-`, or a date in
    // Spanish or Catalan, as 1970.
    if (columns.modified !== undefined)
      cells[columns.modified] = time.toISOString().replace(/\.\d+/, "");
    return [cells.map(withoutEscapes)];
  });

  // With commas, as Moodle wrote it and reads it, whatever a spreadsheet has made of it since.
  const csv = `\uFEFF${Papa.unparse([[...header], ...filled])}\r\n`;
  const absent = participants.filter((each) => !rowOf.has(each));
  return { csv, regraded, zeros, commented, locked, absent };
}

/**
 * Moodle takes a backslash before a quote, even the one that closes a cell, for an escape, and then
 * refuses the whole file. In a comment, the entity shows as a backslash.
 */
function withoutEscapes(cell: string): string {
  return cell.replace(/\\(?="|$)/g, "&#92;");
}

/** Moodle rounds all grades alike, but a spreadsheet drops final zeros, so the longest one tells. */
function decimalsShown({ participants, columns }: Worksheet): number {
  return participants
    .flatMap(({ cells }) => [cells[columns.grade]!, cells[columns.maximum]!])
    .reduce((most, number) => Math.max(most, /[.,](\d+)/.exec(number)?.[1]?.length ?? 0), 0);
}

function isShownAs(grade: number, shown: string, decimals: number): boolean {
  const hundredths = Math.round(100 * grade);
  const rounded = Math.round((hundredths * 10 ** decimals) / 100) / 10 ** decimals;
  return rounded === Number(shown.replace(",", "."));
}
