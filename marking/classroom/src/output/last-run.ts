// What the last run into a folder marked, and how this one differs from it.
import { InputError } from "@tapete/judge/model";
import type { OpenLab } from "@tapete/runner/labs";
import { lookup } from "../platforms/lookup.js";
import { columnOf, tableIn, type Table } from "../platforms/table.js";
import type { Ledger, Listed } from "./ledger.js";

export interface LastRun extends Ledger {
  /** The ids of its checks, in lower case, if it recorded no lab and its marks.csv can still be read. */
  readonly checks?: readonly string[];
}

export function scoreText(score: string, status: string): string {
  return status === "review" ? `${score && `${score} in `}review` : score;
}

/** What an earlier release left out of its ledger is read from its marks.csv. */
export function lastRunOf(ledger: Ledger, marksCsv: () => string): LastRun {
  const table = ledger.lab === undefined ? marksIn(marksCsv()) : undefined;
  if (!table) return ledger;
  const header = table.header.map((cell) => cell.toLowerCase());
  const rows = table.rows.map(({ cells }) => {
    const cell = (name: string): string => cells[header.indexOf(name)]?.trim() ?? "";
    const number = cell("score").replace(",", ".");
    const score = /^\d+(\.\d+)?$/.test(number) ? Number(number).toFixed(2) : cell("score");
    const key = cell("id").replace(/\.0+$/, "") || cell("student").replace(/^'(?=[=+@-])/, "");
    return { key, score: scoreText(score, cell("status")) };
  });
  const rowsOf = lookup(rows, ({ key }) => [key]);
  // A student who has an id has it at the end of their key.
  const scoreOf = ({ key, name }: Listed): string | undefined =>
    [key, name, key.slice(key.lastIndexOf("_") + 1)].flatMap(rowsOf)[0]?.score;
  return {
    ...ledger,
    checks: header.filter((cell) => cell.includes(".")),
    students: ledger.students.map((student) => ({ ...student, score: scoreOf(student) })),
  };
}

/**
 * A corrected lab has the same work, and late work the same lab. `digests` gives those of this run's
 * hand-ins, and is called only if the lab differs, since it reads them all.
 */
export async function isAnotherAssignment(
  { lab: recorded, checks, students }: LastRun,
  lab: OpenLab,
  digests: () => Promise<string[]>,
): Promise<boolean> {
  if (students.length === 0 || recorded === lab.digest) return false;
  const shared = lab.checks.filter(({ id }) => checks?.includes(id.toLowerCase())).length;
  const most = Math.max(lab.checks.length, checks?.length ?? 0);
  if (shared === most) return false;
  // The first release recorded no work either, and its labs have gained a few checks since.
  if (students.every(({ work }) => work === undefined))
    return checks !== undefined && 2 * shared < most;
  const [then, now] = [new Set(students.map(({ work }) => work)), await digests()];
  const same = now.filter((work) => then.has(work)).length;
  return 2 * same < Math.min(students.length, now.length);
}

/** Each student of both runs whose score is not what it was. */
export function changedScores(
  last: Ledger,
  now: readonly Listed[],
): Map<string, [was: string, is: string]> {
  const earlier = new Map(last.students.map(({ key, score }) => [key, score]));
  return new Map(
    now.flatMap(({ key, score = "" }) => {
      const was = earlier.get(key) ?? score;
      return was === score ? [] : [[key, [was, score]]];
    }),
  );
}

function marksIn(text: string): Table | undefined {
  try {
    return tableIn(text, (cells) =>
      ["student", "score"].every((name) => columnOf(cells, [name]) !== undefined),
    );
  } catch (error) {
    // It has been edited, so it will be kept whatever it says.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
