import { inEnglish, markup, page, type Html } from "@tapete/judge/words";
import { hasDoubts, type Row } from "../marks/row.js";
import { styleSheet } from "../output/style-sheet.js";
import { conditions } from "./conditions.js";
import { leftovers, namer } from "./leftovers.js";
import type { MarkedClass } from "./marked-class.js";
import { finalScores, headline } from "./summary.js";

const MOST_CHECKS_SHOWN = 8;

type Link = (row: Row) => Html;

/** The class at a glance, for its lecturer. */
export function indexPage(marked: MarkedClass): string {
  const { lab, rows } = marked;
  const nameOf = namer(rows);
  const link: Link = (row) =>
    markup`<a href="${row.page.split("/").map(encodeURIComponent).join("/")}">${nameOf(row)}</a>`;
  const doubts = rows.filter(hasDoubts);
  const broken = rows.flatMap((row) =>
    row.breakages.length > 0 ? { ...row, notes: row.breakages } : [],
  );
  const scores = finalScores(rows);
  const title = lab.title ?? inEnglish({ kind: "labHeading", lab: lab.name });
  return page(
    title,
    "en",
    styleSheet(),
    markup`<h1>${title}</h1>
<p>${headline(rows)}</p>
${doubts.length > 0 && markup`<h2>To review</h2>${studentTable(doubts, link)}`}
${broken.length > 0 && markup`<h2>Did not load or compile</h2>${studentTable(broken, link)}`}
${leftovers(marked).map(([caption, names]) => markup`<p class="note"><b>${caption}:</b> ${names.join("; ")}</p>`)}
${scores.length > 0 && markup`<h2>Scores</h2>${histogram(scores)}`}
${mostFailed(marked, link)}
<h2>Every student</h2>
${studentTable(rows, link)}
<p class="quiet">${conditions(lab)}</p>`,
  );
}

function studentTable(rows: readonly Row[], link: Link): Html {
  const lines = rows.map((row) => {
    const remarks = [...platformRemarks(row), row.notes.join(" ")].filter(Boolean);
    const below = remarks.map((remark) => markup`<br><span class="quiet">${remark}</span>`);
    return markup`<tr><td>${link(row)}${below}</td><td class="number">${[...new Set([row.range.least, row.range.most])].map((score) => score.toFixed(2)).join(" to ")}</td><td class="${row.status}">${row.status}</td></tr>`;
  });
  return markup`<table><tr><th>Student</th><th class="number">Score</th><th>Status</th></tr>
${lines}
</table>`;
}

/** What the platform says of a hand-in, which is how a draft or late work is seen. */
function platformRemarks({ participants, isLate }: Row): string[] {
  const members = participants.filter(({ group }) => group !== undefined);
  const statuses = new Set(participants.flatMap(({ status }) => status ?? []));
  return [
    members.map(({ label }) => label).join("; "),
    ...[...statuses].map((status) => `Moodle: ${status}`),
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
    .map((check, at) => ({
      ...check,
      failing: rows.filter(({ results }) => results[at]!.status === "failed"),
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
