// The lecturer's own decisions, in a CSV file that they keep in a spreadsheet.
import { InputError, nearMiss } from "@tapete/judge/model";
import type { Adjustment } from "@tapete/judge/score";
import { csvText } from "@tapete/runner/disk";
import { columnOf, tableIn, type Table } from "../platforms/table.js";
import type { Enrolled } from "../students/enrolment.js";
import { eitherOf, type Directory, type Person } from "../students/people.js";
import { hasDoubts, type Row } from "./row.js";

const WHO = ["student", "id"];
const COLUMNS = [...WHO, "score", "add", "comment"];
/** A spreadsheet may put an apostrophe before a sign, and a word processor a dash for a minus. */
const NUMBER = /^'?([+\-−–]?) ?((?:\d*[.,])?\d+(?:E[+-]\d+)?)$/;
const MOST_FAULTS_SHOWN = 10;

/** The column of each part, by the part's name. */
export type PartColumns = ReadonlyMap<string, string>;

/** A file to fill in: every student, those to review first. */
export function blankAdjustments(rows: readonly Row[], parts: PartColumns): string {
  const urgency = (row: Row): number => Number(hasDoubts(row)) + Number(row.status === "review");
  const header = [...COLUMNS, ...parts.values()];
  const blanks = header.slice(WHO.length).map(() => "");
  const inOrder = rows.toSorted((a, b) => urgency(b) - urgency(a));
  const csv = csvText([header, ...inOrder.map(({ name, id = "" }) => [name, id, ...blanks])]);
  // Excel saves a file as UTF-8 only if it came with the mark, and a comment may bring an accent.
  return csv.replace(/^\uFEFF?/, "\uFEFF");
}

/** Throws an `InputError` that names every row that cannot be used. */
export function parseAdjustments(
  text: string,
  directory: Directory,
  parts: PartColumns,
): Map<Enrolled, Adjustment> {
  const names = [...COLUMNS, ...parts.values()];
  const table = adjustmentsTable(text, names);
  const columns = new Map(names.map((name) => [name, columnOf(table.header, [name])]));
  const adjustments = new Map<Enrolled, Adjustment>();
  const rowNumbers = new Map<Enrolled, number>();
  const faults: string[] = [];
  for (const { number, cells } of table.rows) {
    const cell = (name: string): string => cells[columns.get(name) ?? -1]?.trim() ?? "";
    try {
      refuseLooseCells(cells, table);
      refuseSplitNumber(cells, table);
      if (names.every((name) => WHO.includes(name) || cell(name) === "")) continue;
      const isShown = faults.length < MOST_FAULTS_SHOWN;
      const student = theStudent(cell("student"), cell("id"), directory, isShown);
      if (rowNumbers.has(student))
        throw new InputError(`is for ${student.name}, as row ${rowNumbers.get(student)} is`);
      rowNumbers.set(student, number);
      adjustments.set(student, {
        score: numberIn(cell("score"), "score", 0),
        add: numberIn(cell("add"), "add", -10),
        comment: cell("comment") || undefined,
        parts: new Map([...parts].map(([part, name]) => [part, numberIn(cell(name), name, 0)])),
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(`row ${number} ${error.message}`);
    }
  }
  if (faults.length === 0) return adjustments;
  const more = faults.splice(MOST_FAULTS_SHOWN).length;
  throw new InputError(faults.join("; ") + (more > 0 ? `; and so on, in ${more} more` : ""));
}

/** A misspelled column would be skipped, and its penalties with it, so none is let by. */
function adjustmentsTable(text: string, names: readonly string[]): Table {
  if (text.trim() === "")
    throw new InputError("it is empty. Delete it, and the run will write a new one");
  const known = (cell: string): boolean => columnOf([cell], names) !== undefined;
  const table = tableIn(
    text,
    (cells) => cells.length > 1 && WHO.some((name) => columnOf(cells, [name]) !== undefined),
  );
  if (table === undefined)
    throw new InputError(`it needs a header row, with some of ${names.join(", ")}`);
  const unknown = table.header.find((cell) => cell !== "" && !known(cell));
  if (unknown === undefined) return table;
  const miss = nearMiss(unknown, names);
  const hint = miss ? `Did you mean ${miss}?` : `The columns are ${names.join(", ")}`;
  throw new InputError(`it has a column "${unknown}". ${hint}`);
}

function refuseLooseCells(cells: readonly string[], { header, separator }: Table): void {
  // Even an empty one too many, since 7,5 unquoted would be a score of 7 and 5 to add.
  if (separator === "," && cells.length > header.length)
    throw new InputError("has more cells than the header, as when a comma is left unquoted");
  const loose = cells.find((cell, at) => cell.trim() !== "" && !header[at]);
  if (loose !== undefined) throw new InputError(`has "${loose}" under no column's name`);
}

/**
 * A spreadsheet writes every cell, so a short row was typed, and its 7,5 may be one number. That
 * may also fill the row up, and then leaves a digit or two for a comment.
 */
function refuseSplitNumber(cells: readonly string[], { header, separator }: Table): void {
  if (separator !== ",") return;
  const isUnder = (at: number, names: readonly string[]): boolean =>
    columnOf([header[at] ?? ""], names) !== undefined;
  for (let at = 0; at + 1 < cells.length; at++) {
    const [whole, decimals] = [cells[at]!.trim(), cells[at + 1]!.trimEnd()];
    const number = `${whole},${decimals}`;
    if (!/\d,\d+$/.test(number) || !NUMBER.test(number) || isUnder(at, [...WHO, "comment"]))
      continue;
    if (cells.length < header.length)
      throw new InputError(
        `has ${number}, which may be one number or two. For one, write ${whole}.${decimals}, and for two, give the row all its ${header.length} cells`,
      );
    if (decimals.length <= 2 && isUnder(at + 1, ["comment"]))
      throw new InputError(
        `has only ${decimals} for a comment. For ${number}, write ${whole}.${decimals}`,
      );
  }
}

/** A hint takes a look at every student, so there is one only if the fault `isShown`. */
function theStudent(name: string, id: string, directory: Directory, isShown: boolean): Enrolled {
  if (name === "" && id === "") throw new InputError("has neither a student nor an id");
  const people = whoIs(name, id, directory);
  const [person, namesake] = people;
  const who = [name && `"${name}"`, id && `the id ${id}`].filter(Boolean).join(" with ");
  if (namesake)
    throw new InputError(
      `names two students, by ${who}, which could be ${eitherOf(people)}: give both name and id`,
    );
  if (person?.student) return person.student;

  const names = isShown && !person ? directory.students.map((each) => each.name) : [];
  const miss = id === "" ? nearMiss(name, names) : directory.numbered(id)[0]?.name;
  const group = directory.named(name)[0]?.group;
  const hint = group ? ` (their group's row is ${group})` : miss ? ` (is it ${miss}?)` : "";
  throw new InputError(`names nobody who handed in, by ${who}${hint}`);
}

function whoIs(name: string, id: string, { named, numbered }: Directory): readonly Person[] {
  if (name === "") return numbered(id);
  const people = named(name);
  if (id !== "") return people.filter((person) => person.id === id);
  // A student with no id can be named in no better way than as marks.csv has them.
  const asListed = people.filter(({ student }) => student?.name === name && !student.id);
  return asListed.length > 0 ? asListed : people;
}

function numberIn(cell: string, column: string, least: number): number | undefined {
  if (cell === "") return undefined;
  const [, sign = "", digits = "NaN"] = NUMBER.exec(cell) ?? [];
  const size = Number(digits.replace(",", "."));
  const value = ["", "+"].includes(sign) ? size : 0 - size;
  if (value >= least && value <= 10) return Math.round(100 * value) / 100;
  throw new InputError(`has "${cell}" for ${column}: give a number from ${least} to 10`);
}
