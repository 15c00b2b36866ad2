import { inEnglish, markup, page, type Html } from "@tapete/judge/words";
import type { Row } from "../marks/row.js";
import { styleSheet } from "../output/style-sheet.js";
import { conditions } from "./conditions.js";
import { exerciseTable, exerciseViews, rangeText, type Link } from "./exercises.js";
import { leftovers, namer } from "./leftovers.js";
import type { MarkedClass } from "./marked-class.js";
import { ownWordsHtml } from "./own-words.js";
import { finalScores, headline } from "./summary.js";

const MOST_CHECKS_SHOWN = 8;

/** The class at a glance, for its lecturer. */
export function indexPage(marked: MarkedClass): string {
  const { lab, rows } = marked;
  const nameOf = namer(rows);
  const link: Link = (row) =>
    markup`<a href="${row.page.split("/").map(encodeURIComponent).join("/")}">${nameOf(row)}</a>`;
  const usual = usualStatus(rows);
  const about = (row: Row, notes: readonly string[]): Html => {
    const remarks = [...platformRemarks(row, usual), notes.join(" ")].filter(Boolean);
    return markup`${link(row)}${remarks.map((remark) => markup`<br><span class="quiet">${remark}</span>`)}`;
  };
  const listOf = (heading: string, notesOf: (row: Row) => readonly string[]): Html | false => {
    const lines = rows
      .filter((row) => notesOf(row).length > 0)
      .map(
        (row) =>
          markup`<tr><td>${about(row, notesOf(row))}</td><td class="number">${rangeText(row.range)}</td></tr>`,
      );
    return lines.length > 0 && markup`<h2>${heading}</h2><table>${lines}</table>`;
  };
  const scores = finalScores(rows);
  const title = lab.title ?? inEnglish({ kind: "labHeading", lab: lab.name });
  return page(
    title,
    "en",
    styleSheet(),
    markup`<main class="class-overview">
<h1>${title}</h1>
<p>${headline(rows)} <a href="#students">See them by exercise.</a></p>
${listOf("To review", ({ doubts }) => doubts)}
${ownWordsHtml(lab, rows, link)}
${listOf("Did not load or compile", ({ breakages }) => breakages)}
${leftovers(marked).map(([caption, names]) => markup`<p class="note"><b>${caption}:</b> ${names.join("; ")}</p>`)}
${scores.length > 0 && markup`<h2>Scores</h2>${histogram(scores)}`}
${mostFailed(marked, link)}
<h2 id="students">Every student</h2>
<p class="quiet">A cell leads to that student's faults and code, and an exercise's name to those of the whole class.
${usual && `Where nothing else is said, Moodle's status is "${usual}".`}</p>
${exerciseTable(rows, (row) => about(row, row.remarks))}
<p class="quiet">${conditions(lab)}</p>
</main>
${exerciseViews(rows, link)}`,
  );
}

/** The status that Moodle gives most of the class, which is said once. */
function usualStatus(rows: readonly Row[]): string | undefined {
  const all = rows.flatMap(({ participants }) =>
    participants.flatMap(({ status }) => status ?? []),
  );
  const median = all.toSorted()[Math.floor(all.length / 2)];
  const count = all.filter((status) => status === median).length;
  return count > 1 && 2 * count > all.length ? median : undefined;
}

/** What the platform says of a hand-in, which is how a draft or late work is seen. */
function platformRemarks({ participants, isLate }: Row, usual: string | undefined): string[] {
  const members = participants.filter(({ group }) => group !== undefined);
  const statuses = new Set(participants.flatMap(({ status }) => status ?? []));
  return [
    members.map(({ label }) => label).join("; "),
    ...[...statuses].filter((status) => status !== usual).map((status) => `Moodle: ${status}`),
    isLate ? "Canvas: late" : "",
  ];
}

/** A bar for each whole point, so that 10 has one to itself. */
function histogram(scores: readonly number[]): Html {
  const counts = Array.from(
    { length: 11 },
    (_, point) => scores.filter((score) => Math.floor(score) === point).length,
  );
  const most = Math.max(...counts);
  const bars = counts.map((count, point) => {
    const [middle, height] = [36 * point + 18, Math.round((100 * count) / most)];
    return markup`<rect x="${middle - 15}" y="${120 - height}" width="30" height="${height}"/>
<text x="${middle}" y="${110 - height}">${count > 0 && count}</text><text x="${middle}" y="134" class="index">${point}</text>`;
  });
  return markup`<svg class="histogram" viewBox="0 0 396 144" font-size="13" role="img" aria-label="Students by score, from 0 to 10: ${counts.join(", ")}">
${bars}
<path d="M0 120H396"/>
</svg>`;
}

function mostFailed({ lab, rows }: MarkedClass, link: Link): Html | false {
  const counted = lab.checks
    .map((check) => ({
      ...check,
      failing: rows.filter(({ failed }) => failed.includes(check.id)),
    }))
    .filter(({ failing }) => failing.length > 0)
    .sort((a, b) => b.failing.length - a.failing.length)
    .slice(0, MOST_CHECKS_SHOWN);
  const lines = counted.map(({ id, title, failing }) => {
    const links = failing.map((row, at) => markup`${link(row)}${at < failing.length - 1 && ";"}`);
    return markup`<tr><td><details><summary><code>${id}</code>: ${inEnglish(title)}</summary>${links}</details></td><td class="number">${failing.length}</td></tr>`;
  });
  return (
    counted.length > 0 &&
    markup`<h2>The checks that most students failed</h2>
<table><tr><th>Check (open one to see who)</th><th class="number">Students</th></tr>
${lines}
</table>`
  );
}
