import { join } from "node:path";
import { plain, type Line } from "@tapete/judge/model";
import type { Row } from "../marks/row.js";
import { conditions } from "./conditions.js";
import { leftovers, namer, type Leftover } from "./leftovers.js";
import type { ClassOptions, FinishedRun } from "./marked-class.js";
import { ownWordsLines } from "./own-words.js";

const MOST_NAMED = 10;

/** The scores that need no review. */
export function finalScores(rows: readonly Row[]): number[] {
  return rows.flatMap(({ status, score }) =>
    status === "marked" && score !== null ? [score] : [],
  );
}

export function headline(rows: readonly Row[]): string {
  const scores = finalScores(rows);
  const total = scores.reduce((sum, score) => sum + score, 0);
  const mean = scores.length > 0 ? `, with a mean of ${(total / scores.length).toFixed(2)}` : "";
  const doubts = rows.filter(({ status }) => status === "review").length;
  return `${rows.length} ${rows.length === 1 ? "student" : "students"}: ${rows.length - doubts} marked${mean}, and ${doubts} to review.`;
}

export function summaryLines(run: FinishedRun, { output, adjust }: ClassOptions): Line[] {
  const { rows, kept, adjustments } = run;
  const lists: Leftover[] = [
    ["To review", rows.filter(({ doubts }) => doubts.length > 0).map(namer(rows))],
    ["Did not load or compile", rows.filter((row) => row.breakages.length > 0).map(namer(rows))],
    ...leftovers(run),
    ["Kept a copy of the last run's", kept],
  ];
  const changed = rows.filter(({ changes }) => changes.length > 0).length;
  const adjusting =
    adjustments === undefined
      ? `Wrote ${adjust}. Put your scores, penalties and comments in it, and run this again.`
      : `Adjusted ${changed} of them, from ${adjustments}.`;
  return [
    { text: headline(rows), tone: "strong" },
    ...ownWordsLines(run.lab, rows, namer(rows)),
    ...lists.filter(([, names]) => names.length > 0).map(listLine),
    ...plain(conditions(run.lab)),
    ...plain(...(adjust === undefined ? [] : [adjusting]), `Open ${join(output, "index.html")}`),
  ];
}

function listLine([caption, names, extent]: Leftover): Line {
  const shown = extent === "whole" ? names : names.slice(0, MOST_NAMED);
  const more = names.length > shown.length ? `; and ${names.length - shown.length} more` : "";
  return { text: `${caption}: ${shown.join("; ")}${more}`, tone: "warning" };
}
