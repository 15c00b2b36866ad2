import Papa from "papaparse";
import { shortened } from "../text.js";
import type { Row } from "./row.js";
import type { Language, Participant, Worksheet } from "./worksheet.js";

export interface Graded {
  readonly csv: string;
  /** Participants with no hand-in. */
  readonly onlyInWorksheet: string[];
  readonly onlyInClass: string[];
  /** Participants who had another grade already. */
  readonly regraded: string[];
}

const COMMENTS: Record<
  Language,
  { passed: (count: number, all: number) => string; failed: string }
> = {
  en: { passed: (count, all) => `${count} of ${all} checks passed.`, failed: "Failed:" },
  es: { passed: (count, all) => `${count} de ${all} comprobaciones superadas.`, failed: "Fallan:" },
  ca: { passed: (count, all) => `${count} de ${all} comprovacions superades.`, failed: "Fallen:" },
};
const LONGEST_COMMENT = 250;

/** Fills in a grade and a comment for each student who is marked, and leaves every other cell. */
export function graded(worksheet: Worksheet, rows: readonly Row[]): Graded {
  const { header, participants, gradeColumn, commentColumn, language } = worksheet;
  const unmatched = new Set(rows);
  const onlyInWorksheet: string[] = [];
  const regraded: string[] = [];
  // With no names to go by, a group still gives itself away, in its members' rows.
  const isGroup = ({ name }: Row): boolean =>
    participants.some((each) => each.name === undefined && each.cells.includes(name));
  const people = rows.filter((row) => !isGroup(row));
  const filled = participants.map((participant) => {
    const cells = [...participant.cells];
    const [row, another] = people.filter((each) => isSamePerson(each, participant));
    if (row === undefined || another !== undefined) {
      onlyInWorksheet.push(participant.name ?? cells[0]!);
      return cells;
    }
    unmatched.delete(row);
    if (row.status === "review" || row.score === null) return cells;
    const hundredths = Math.round(Math.round(100 * row.score) * (participant.maximum / 10));
    cells[gradeColumn] = (hundredths / 100).toFixed(2).replace(".", participant.decimalMark);
    if (![cells[gradeColumn], ""].includes(participant.cells[gradeColumn]!.trim()))
      regraded.push(participant.name ?? cells[0]!);
    if (commentColumn !== undefined) cells[commentColumn] = commentOn(row, language);
    return cells;
  });

  // With commas, as Moodle wrote it and reads it, whatever a spreadsheet has made of it since.
  const csv = `\uFEFF${Papa.unparse([[...header], ...filled])}\r\n`;
  return { csv, regraded, onlyInWorksheet, onlyInClass: [...unmatched].map(({ name }) => name) };
}

/** A group's number may equal some participant's, so the name has to agree too. */
function isSamePerson(row: Row, { id, name }: Participant): boolean {
  return row.id === id && (name === undefined || bare(name) === bare(row.name));
}

/** In a file's name Moodle drops some punctuation and turns _ into a space. A surname may come first. */
function bare(name: string): string {
  const words = name
    .normalize("NFD")
    .toLowerCase()
    .split(/[\s_]+/);
  return words
    .map((word) => word.replace(/[^\p{L}\p{N}]/gu, ""))
    .sort()
    .join("");
}

/** Only our own words, since Moodle shows a comment as HTML. */
function commentOn({ results }: Row, language: Language): string {
  const failed = results.filter(({ status }) => status === "failed").map(({ id }) => id);
  const words = COMMENTS[language];
  const list = failed.length > 0 ? ` ${words.failed} ${failed.join(", ")}` : "";
  return shortened(
    words.passed(results.length - failed.length, results.length) + list,
    LONGEST_COMMENT,
  );
}
