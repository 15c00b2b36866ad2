import type { MarkedClass } from "../../class/mark-class.js";
import type { Row } from "../../class/row.js";
import { headline, leftovers } from "../../class/summary.js";
import type { Say } from "../catalogue.js";
import { conditions } from "../conditions.js";
import { markup, page, type Html } from "./html.js";

const MOST_CHECKS_SHOWN = 8;

/** The class at a glance, for its lecturer. */
export function indexPage(marked: MarkedClass, say: Say): string {
  const { lab, rows } = marked;
  const doubts = rows.filter(({ status }) => status === "review");
  const scores = rows.flatMap(({ status, score }) =>
    status === "marked" && score !== null ? [score] : [],
  );
  return page(
    `The ${lab} lab`,
    markup`<h1>The ${lab} lab</h1>
<p>${headline(rows)}</p>
${doubts.length > 0 && markup`<h2>To review</h2>${studentTable(doubts)}`}
${leftovers(marked).map(([caption, names]) => markup`<p class="note"><b>${caption}:</b> ${names.join("; ")}</p>`)}
${scores.length > 0 && markup`<h2>Scores</h2>${histogram(scores)}`}
${mostFailed(marked, say)}
<h2>Every student</h2>
${studentTable(rows)}
<p class="quiet">${conditions().join(" ")}</p>`,
  );
}

function studentTable(rows: readonly Row[]): Html {
  const lines = rows.map(({ name, folder, score, status, notes }) => {
    const link = `feedback/${encodeURIComponent(folder)}/feedback.html`;
    const remarks = notes.length > 0 && markup`<br><span class="quiet">${notes.join(" ")}</span>`;
    return markup`<tr><td><a href="${link}">${name}</a>${remarks}</td><td class="number">${score?.toFixed(2) ?? ""}</td><td class="${status}">${status}</td></tr>`;
  });
  return markup`<table><tr><th>Student</th><th class="number">Score</th><th>Status</th></tr>
${lines}
</table>`;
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

function mostFailed({ checks, rows }: MarkedClass, say: Say): Html | false {
  const counted = checks
    .map((check, at) => ({
      ...check,
      count: rows.filter(({ results }) => results[at]!.status === "failed").length,
    }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_CHECKS_SHOWN);
  const lines = counted.map(
    ({ id, title, count }) =>
      markup`<tr><td><code>${id}</code><br>${say(title)}</td><td class="number">${count}</td></tr>`,
  );
  return (
    counted.length > 0 &&
    markup`<h2>The checks that most students failed</h2>
<table><tr><th>Check</th><th class="number">Students</th></tr>
${lines}
</table>`
  );
}
