import {
  drawStorage,
  isSlots,
  LARGEST_RING,
  ringSvg,
  type Storage,
} from "@tapete/card-adt/storage";
import { diagnosesOf, headingOf, othersText, type Diagnosis } from "../diagnoses.js";
import { partOf } from "../../lab/lab.js";
import type { Mark, Result } from "../../score/mark.js";
import type { Say } from "../catalogue.js";
import { reviewNotes } from "../review-notes.js";
import type { Place } from "../../outcome/outcome.js";
import { alreadyEscaped, markup, page, type Html } from "./html.js";

const COLUMNS = 80;
const BANDS = 3;

/** All that one student is told. */
export function feedbackPage(student: string, mark: Mark, say: Say): string {
  const diagnoses = diagnosesOf(mark);
  const reasons = reviewNotes(mark, say);
  const parts = [...new Set(mark.results.map(({ id }) => partOf(id)))];
  const score = mark.score === null ? "No score yet" : `${mark.score.toFixed(2)} of 10`;
  return page(
    `${student}: the ${mark.lab} lab`,
    markup`<h1>${student}</h1>
<p>The ${mark.lab} lab</p>
<p class="score">${score}</p>
${reasons.length > 0 && markup`<p>Your lecturer will look at what could not be judged. It is left out of this score.</p>`}
${reasons.map((reason) => markup`<p class="note review">${reason}</p>`)}
${mark.notes.map((note) => markup`<p class="note">${say(note)}</p>`)}
${diagnoses.length > 0 && markup`<h2>What to fix</h2>`}
${diagnoses.map((diagnosis) => diagnosisHtml(diagnosis, say))}
<h2>Every check</h2>
${parts.map((part) =>
  partHtml(
    part,
    mark.results.filter(({ id }) => partOf(id) === part),
    say,
  ),
)}
${mark.frames.map(({ caption, lines }) => markup`<h3>${say(caption)}</h3><pre>${lines.join("\n")}</pre>`)}`,
  );
}

function diagnosisHtml(diagnosis: Diagnosis, say: Say): Html {
  const { check, fault, warnings } = diagnosis;
  const others = othersText(diagnosis);
  return markup`<section class="fault">
<h3>${headingOf(diagnosis, say)}</h3>
${fault.steps.length > 0 && markup`<pre class="code">${fault.steps.map(say).join("\n")}</pre>`}
<dl><dt>Expected</dt><dd>${say(fault.expected)}</dd><dt>Got</dt><dd>${say(fault.cause)}</dd></dl>
${fault.place && placeHtml(fault.place)}
${fault.storage && storageHtml(fault.storage, /\bqueue\./.test(check.id))}
${warnings.map((warning) => markup`${placeHtml(warning)}<p>The compiler warns: ${warning.message}</p>`)}
${others && markup`<p class="quiet">${others}</p>`}
</section>`;
}

function placeHtml({ file, line, text }: Place): Html {
  return markup`<p class="place">${file}, line ${line}</p><pre class="code">${text}</pre>`;
}

function storageHtml(storage: Storage, isQueue: boolean): Html {
  const isRing =
    isQueue && isSlots(storage) && storage.length >= 2 && storage.length <= LARGEST_RING;
  const picture = isRing
    ? alreadyEscaped(ringSvg(storage))
    : markup`<pre>${drawStorage(storage, COLUMNS, BANDS).join("\n")}</pre>`;
  return markup`<p class="place">Inside it</p>${picture}`;
}

function partHtml(part: string, results: readonly Result[], say: Say): Html {
  const passed = results.filter(({ status }) => status === "passed").length;
  const rows = results.map(
    ({ id, title, status, weight }) =>
      markup`<tr><td class="${status}">${status}</td><td><code>${id}</code><br>${say(title)}</td><td class="number">${+weight.toFixed(2)}</td></tr>`,
  );
  return markup`<h3>${part}: ${passed} of ${results.length} passed</h3>
<table><tr><th>Result</th><th>Check</th><th class="number">Weight</th></tr>
${rows}
</table>`;
}
