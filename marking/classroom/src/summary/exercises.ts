// The class by exercise: a table, and behind each of its columns every student's faults and code.
import { stemOf } from "@tapete/judge/lab";
import type { AdjustedMark, Range } from "@tapete/judge/score";
import {
  failedIds,
  feedbackOf,
  findingsHtml,
  inEnglish,
  Listings,
  markup,
} from "@tapete/judge/words";
import type { Html } from "@tapete/judge/words";
import type { Row } from "../marks/row.js";
import type { MarkedStudent } from "./marked-class.js";

export type Link = (row: Row) => Html;

/** Of code in the whole page, which a browser must still open for the largest class. */
const MOST_BYTES = 32 * 2 ** 20;

/** What the lecturer reads of each part of one student, who is number `at` of `count`. */
export function exercisesOf(mark: AdjustedMark, at: number, count: number): Html[] {
  const room = MOST_BYTES / (count * mark.parts.length);
  return feedbackOf(mark, inEnglish).parts.map((feedback, index) => {
    const { id, results, sources, absence } = feedback.part;
    const named = mark.sources.filter(({ name }) => stemOf(name) === stemOf(id));
    const code = results.length > 0 ? sources : named.length > 0 ? named : mark.sources;
    const listings = new Listings(absence ? [] : code, [feedback], `${anchorOf(index, at)}-`, room);
    const failed = failedIds(results);
    const remark = absence
      ? inEnglish(absence)
      : failed.length > 0 && `Fails ${failed.join(", ")}.`;
    return markup`${remark && markup`<p class="quiet">${remark}</p>`}
${findingsHtml(feedback, listings, inEnglish)}
${listings.html(inEnglish)}`;
  });
}

/** A row a student and a column a part, in points. `about` fills the first cell. */
export function exerciseTable(rows: readonly Row[], about: Link): Html {
  const { parts } = rows[0]!;
  const heads = parts.map(
    ({ id, share }, index) =>
      markup`<th class="number"><a href="#${anchorOf(index)}">${id}</a><br><span class="quiet">of ${(10 * share).toFixed(2)}</span></th>`,
  );
  const lines = rows.map((row, at) => {
    const cells = row.parts.map((part, index) => {
      const [kind, text] = cellOf(part, row);
      return markup`<td class="number ${kind}"><a href="#${anchorOf(index, at)}">${text}</a></td>`;
    });
    return markup`<tr><td>${about(row)}</td>${cells}<td class="number ${row.status}">${rangeText(row.range)}</td></tr>`;
  });
  return markup`<table class="by-exercise"><thead><tr><th>Student</th>${heads}<th class="number">Score</th></tr></thead>
${lines}
</table>`;
}

/** The style sheet shows one of these at a time, when a link leads to it or into it. */
export function exerciseViews(rows: readonly MarkedStudent[], link: Link): Html[] {
  const { parts } = rows[0]!;
  const ways = parts.map(({ id }, index) => markup`<a href="#${anchorOf(index)}">${id}</a>`);
  return parts.map(({ id }, index) => {
    const students = rows.map((row, at) => {
      const { points, share, score, isInDoubt } = row.parts[index]!;
      const outOfTen = !isInDoubt && score !== null && share < 1 && `(${score.toFixed(2)} of 10)`;
      return markup`<article id="${anchorOf(index, at)}">
<h2>${link(row)}: ${rangeText(points)} of ${(10 * share).toFixed(2)} <span class="quiet">${outOfTen}</span></h2>
${row.exercises[index]}
</article>`;
    });
    return markup`<section class="class-exercise" id="${anchorOf(index)}">
<nav><a href="#students">Every student</a> ${ways.with(index, markup`<b>${id}</b>`)}</nav>
${students}
</section>`;
  });
}

export function rangeText({ least, most }: Range): string {
  return [...new Set([least, most])].map((score) => score.toFixed(2)).join(" to ");
}

function cellOf(
  { score, points, isInDoubt, absence, isByLecturer }: Row["parts"][number],
  { status }: Row,
): [kind: string, text: string] {
  if (isInDoubt) return status === "review" ? ["review", "review"] : ["absent", "settled"];
  if (absence && !isByLecturer)
    return ["absent", absence.kind === "notHandedIn" ? "missing" : "starter"];
  return [score === 10 ? "whole" : "short", rangeText(points)];
}

function anchorOf(part: number, student?: number): string {
  return `part${part + 1}${student === undefined ? "" : `-student${student + 1}`}`;
}
