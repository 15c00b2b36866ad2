import { join } from "node:path";
import { plain, type Line } from "../line.js";
import { conditions } from "../report/conditions.js";
import type { MarkedClass } from "./mark-class.js";
import type { Row } from "./row.js";

const MOST_NAMED = 10;

/** The mean of the scores that need no review, if there are any. */
export function meanScore(rows: readonly Row[]): number | undefined {
  const scores = rows.flatMap(({ status, score }) =>
    status === "marked" && score !== null ? [score] : [],
  );
  return scores.length === 0
    ? undefined
    : scores.reduce((sum, score) => sum + score) / scores.length;
}

export function headline(rows: readonly Row[]): string {
  const doubts = rows.filter(({ status }) => status === "review").length;
  const mean = meanScore(rows)?.toFixed(2);
  const marked = `${rows.length - doubts} marked${mean ? `, with a mean of ${mean}` : ""}`;
  return `${rows.length} ${rows.length === 1 ? "student" : "students"}: ${marked}, and ${doubts} to review.`;
}

/** What did not fit, by caption, for the lecturer to look into. */
export function leftovers({
  strays,
  sides,
}: MarkedClass): [caption: string, names: readonly string[]][] {
  const lists: [string, readonly string[]][] = [
    ["In the worksheet, with no hand-in", sides?.onlyInWorksheet ?? []],
    [
      "Handed in, but not in the worksheet under that Moodle number and name",
      sides?.onlyInClass ?? [],
    ],
    ["Had a grade in the worksheet, now replaced", sides?.regraded ?? []],
    ["Left out, as no student's work", strays],
  ];
  return lists.filter(([, names]) => names.length > 0);
}

export function summaryLines(marked: MarkedClass, output: string): Line[] {
  const doubts = marked.rows.filter(({ status }) => status === "review").map(({ name }) => name);
  const lists = [
    ...(doubts.length > 0 ? [["To review", doubts] as const] : []),
    ...leftovers(marked),
  ];
  return [
    { text: headline(marked.rows), tone: "strong" },
    ...lists.map(([caption, names]): Line => {
      const more = names.length > MOST_NAMED ? `; and ${names.length - MOST_NAMED} more` : "";
      return {
        text: `${caption}: ${names.slice(0, MOST_NAMED).join("; ")}${more}`,
        tone: "warning",
      };
    }),
    ...conditions().flatMap((text) => plain(text)),
    ...plain(`Open ${join(output, "index.html")}`),
  ];
}
