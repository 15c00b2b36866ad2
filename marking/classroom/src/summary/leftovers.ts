// What did not fit, or has changed since the last run, for the lecturer to look into.
import { shortened } from "@tapete/judge/model";
import type { Row } from "../marks/row.js";
import { takesFeedback } from "../moodle/feedback-zip.js";
import { changedScores } from "../output/last-run.js";
import type { Participant } from "../platforms/worksheet.js";
import type { MarkedClass } from "./marked-class.js";

/** The summary cuts a long list short, unless each name in it may be a wrong mark. */
export type Leftover = [caption: string, names: readonly string[], extent?: "whole"];

const LONGEST_FILE_LIST = 100;

export function leftovers(marked: MarkedClass): Leftover[] {
  const { lab, rows, grades, earlier, listed, strays } = marked;
  const nameOf = namer(rows);
  const students = (isWanted: (row: Row) => boolean): string[] => rows.filter(isWanted).map(nameOf);
  const labels = (participants: readonly Participant[] = []): string[] =>
    participants.map(({ label }) => label);
  const keys = new Set(rows.map(({ key }) => key));
  const earlierWork = new Map(earlier.students.map(({ key, work }) => [key, work]));
  const hasStaleScore = ({ key, work, changes }: Row): boolean =>
    changes.some(({ kind }) => kind === "scoreSet" || kind === "markedByHand") &&
    (earlierWork.get(key) ?? work) !== work;
  const isDropped = marked.adjustments === undefined && earlier.adjustments !== undefined;
  const withFiles = (filesOf: (row: Row) => readonly string[]): string[] =>
    rows
      .filter((row) => filesOf(row).length > 0)
      .map((row) => `${nameOf(row)} (${shortened(filesOf(row).join(", "), LONGEST_FILE_LIST)})`);
  const changed = changedScores(earlier, listed);

  const lists: Leftover[] = [
    ...lab.byHand.map(({ name }): Leftover => [
      `To review, until the adjustments have a mark for ${name}`,
      students(({ unmarked }) => unmarked.includes(name)),
    ]),
    [
      "The last run used adjustments, and this one has none. To apply them, give --adjust",
      isDropped ? [earlier.adjustments] : [],
    ],
    ["Has your score, but the work has changed since the last run", students(hasStaleScore)],
    [
      "The score has changed since the last run",
      rows
        .filter(({ key }) => changed.has(key))
        .map((row) => `${nameOf(row)} (from ${changed.get(row.key)!.join(" to ")})`),
      "whole",
    ],
    [
      "In the last run, and gone from this one",
      earlier.students
        .filter(({ key }) => !keys.has(key))
        .map(({ name, score }) => (score ? `${name} (had ${score})` : name)),
    ],
    ["Earlier work replaced by a later hand-in", students((row) => row.replaced.length > 0)],
    ["Added by a later class", students(({ isLatecomer = false }) => isLatecomer)],
    ["Marked with files from an earlier hand-in", withFiles(({ taken }) => taken)],
    [
      "The later hand-in lacks a file that an earlier one had, and was marked without it",
      withFiles(({ lacking }) => lacking),
      "whole",
    ],
    ["In the worksheet, with no hand-in", labels(grades?.absent)],
    [
      "Handed in, but not in the worksheet under that number and name, or that group",
      grades ? students(({ participants }) => participants.length === 0) : [],
    ],
    ["Had a grade in the worksheet, now replaced", labels(grades?.regraded)],
    [
      "Your comment will be uploaded again as plain text, without any links, pictures or lists",
      labels(grades?.commented),
    ],
    ["Left out of the worksheet, since Moodle has locked the grade", labels(grades?.locked)],
    [
      "Enter a grade of 0 by hand, since Moodle's importer may skip it and keep any earlier grade",
      labels(grades?.zeros),
      "whole",
    ],
    [
      "Share one hand-in under no group's number, so feedback.zip cannot reach them",
      labels(rows.flatMap((row) => (takesFeedback(row) ? [] : row.participants))),
    ],
    ["Left out, as no student's work", strays],
  ];
  return lists.filter(([, names]) => names.length > 0);
}

/** Gives a student's name, with their number if a classmate has the same name. */
export function namer(rows: readonly Row[]): (row: Row) => string {
  const seen = new Set<string>();
  const shared = new Set<string>();
  for (const { fullName } of rows) (seen.has(fullName) ? shared : seen).add(fullName);
  return ({ fullName, id }) => (shared.has(fullName) && id ? `${fullName} (${id})` : fullName);
}
