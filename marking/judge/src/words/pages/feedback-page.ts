import {
  drawStorage,
  isSlots,
  LARGEST_RING,
  ringSvg,
  type Storage,
} from "@tapete/card-adt/storage";
import { partOf } from "../../model/lab.js";
import type { Place } from "../../model/outcome/outcome.js";
import type { AdjustedMark } from "../../score/adjustment.js";
import { rangeOf, type Mark, type Result } from "../../score/mark.js";
import { scaled } from "../../score/scale.js";
import type { Say } from "../catalogue.js";
import { diagnosesOf, headingOf, othersText, storageOf, type Diagnosis } from "../diagnoses.js";
import { heldNotes, reviewNotes, scorePhrase } from "../review-notes.js";
import { alreadyEscaped, markup, page, type Html } from "./html.js";
import { Listings } from "./listings.js";

const COLUMNS = 80;
const BANDS = 3;

/** Where the link to a faulty line leads. */
type Anchors = Pick<Listings, "anchorOf">;

export interface Letterhead {
  readonly name: string;
  /** The lab's, if it has one. */
  readonly title: string | undefined;
  /** The top of Moodle's scale, where there is a worksheet. */
  readonly maximum: number | undefined;
}

/** All that one student is told. */
export function feedbackPage(
  { name, title, maximum }: Letterhead,
  mark: AdjustedMark,
  say: Say,
  style: string,
): string {
  const listings = new Listings(
    mark.sources,
    diagnosesOf(mark).flatMap(({ fault }) => fault.place ?? []),
  );
  const lab = title ?? say({ kind: "labHeading", lab: mark.lab });
  return page(
    `${name}: ${lab}`,
    say.lang,
    style,
    markup`<h1>${name}</h1>
<p>${lab}</p>
${scoreHtml(mark, maximum, say)}
${mark.changes.map((change) => markup`<p class="note lecturer">${say(change)}</p>`)}
${findingsHtml(mark, listings, say)}
${mark.frames.map(({ caption, lines }) => markup`<h3>${say(caption)}</h3><pre>${lines.join("\n")}</pre>`)}
${listings.html(say)}`,
  );
}

/** The same for the student's page, where the score reads as it does in a terminal. */
export function markHtml(mark: Mark, anchors: Anchors, say: Say): Html {
  const { least, most } = rangeOf(mark.results);
  const score = say({ kind: "scoreLine", score: scorePhrase({ least, most }) });
  return markup`<p class="score${least !== most && " review"}">${score}</p>
${reviewNotes(mark, say).map((note) => markup`<p class="note review">${note}</p>`)}
${findingsHtml(mark, anchors, say)}`;
}

function findingsHtml(mark: Mark, anchors: Anchors, say: Say): Html {
  const diagnoses = diagnosesOf(mark);
  const parts = [...new Set(mark.results.map(({ id }) => partOf(id)))];
  return markup`${[...heldNotes(mark, say), ...mark.notes.map(say)].map((note) => markup`<p class="note">${note}</p>`)}
${diagnoses.length > 0 && markup`<h2>${say({ kind: "whatToFix" })}</h2>`}
${diagnoses.map((diagnosis) => diagnosisHtml(diagnosis, anchors, say))}
<h2>${say({ kind: "everyCheck" })}</h2>
${parts.map((part) =>
  partHtml(
    part,
    mark.results.filter(({ id }) => partOf(id) === part),
    say,
  ),
)}`;
}

function scoreHtml(mark: AdjustedMark, maximum: number | undefined, say: Say): Html {
  const { score, status } = mark;
  const text = say(scorePhrase(mark.range));
  const inMoodle =
    status === "marked" &&
    score !== null &&
    maximum !== undefined &&
    maximum !== 10 &&
    say({ kind: "inMoodle", score: scaled(score, maximum), maximum });
  const review =
    status === "review" &&
    markup`<p>${say({ kind: "awaitsLecturer" })}</p>
${reviewNotes(mark, say).map((note) => markup`<p class="note review">${note}</p>`)}`;
  return markup`<p class="score${status === "review" && " review"}">${text}</p>
${inMoodle && markup`<p>${inMoodle}</p>`}${review}`;
}

function diagnosisHtml(diagnosis: Diagnosis, anchors: Anchors, say: Say): Html {
  const { check, fault, warnings } = diagnosis;
  const others = othersText(diagnosis, say);
  const storage = storageOf(diagnosis, say);
  return markup`<section class="fault">
<h3>${headingOf(diagnosis, say)}</h3>
${fault.steps.length > 0 && markup`<pre class="code">${fault.steps.map(say).join("\n")}</pre>`}
${fault.cause.kind !== "unrevealed" && markup`<dl><dt>${say({ kind: "expectedLabel" })}</dt><dd>${say(fault.expected)}</dd><dt>${say({ kind: "gotLabel" })}</dt><dd>${say(fault.cause)}</dd></dl>`}
${fault.place && placeHtml(fault.place, say, anchors.anchorOf(fault.place))}
${storage && storageHtml(storage, /\bqueue\./.test(check.id), say)}
${warnings.map((warning) => markup`${placeHtml(warning, say)}<p>${say({ kind: "compilerWarns", text: warning.message })}</p>`)}
${others && markup`<p class="quiet">${others}</p>`}
</section>`;
}

function placeHtml({ file, line, text }: Place, say: Say, anchor?: string): Html {
  const place = say({ kind: "place", file, line });
  const link = anchor === undefined ? place : markup`<a href="#${anchor}">${place}</a>`;
  return markup`<p class="place">${link}</p><pre class="code">${text}</pre>`;
}

function storageHtml(storage: Storage, isQueue: boolean, say: Say): Html {
  const isRing =
    isQueue && isSlots(storage) && storage.length >= 2 && storage.length <= LARGEST_RING;
  const picture = isRing
    ? alreadyEscaped(ringSvg(storage))
    : markup`<pre>${drawStorage(storage, COLUMNS, BANDS).join("\n")}</pre>`;
  return markup`<p class="place">${say({ kind: "insideIt" })}</p>${picture}`;
}

function partHtml(part: string, results: readonly Result[], say: Say): Html {
  const count = (wanted: Result["status"]): number =>
    results.filter(({ status }) => status === wanted).length;
  const rows = results.map(
    ({ id, title, status, weight }) =>
      markup`<tr><td class="${status}">${say({ kind: "result", status })}</td><td><code>${id}</code><br>${say(title)}</td><td class="number">${weight.toLocaleString(say.lang, { maximumFractionDigits: 2 })}</td></tr>`,
  );
  return markup`<h3>${part}: ${say({ kind: "tally", passed: count("passed"), review: count("review"), total: results.length })}</h3>
<table><tr><th>${say({ kind: "resultColumn" })}</th><th>${say({ kind: "checkColumn" })}</th><th class="number">${say({ kind: "weightColumn" })}</th></tr>
${rows}
</table>`;
}
