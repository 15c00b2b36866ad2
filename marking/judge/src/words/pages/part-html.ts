import {
  drawStorage,
  isSlots,
  LARGEST_RING,
  ringSvg,
  type Storage,
} from "@tapete/card-adt/storage";
import type { Fault, Place } from "../../model/outcome/outcome.js";
import type { Part } from "../../score/mark.js";
import type { Say } from "../catalogue.js";
import {
  aftermathOf,
  headingOf,
  isWorthTelling,
  storageOf,
  titleOf,
  type Diagnosis,
} from "../diagnoses.js";
import type { PartFeedback } from "../feedback.js";
import { alreadyEscaped, markup, type Html } from "./html.js";
import type { Listings } from "./listings.js";

const COLUMNS = 80;
const BANDS = 3;

/** Where the link to a faulty line leads. */
export type Anchors = Pick<Listings, "anchorOf">;

/** One exercise for its student: the points, the faults, and each check folded away. */
export function partHtml(feedback: PartFeedback, anchors: Anchors, say: Say): Html {
  const { part, state, heading } = feedback;
  return markup`<section class="part ${state}">
<h2>${heading}</h2>
${findingsHtml(feedback, anchors, say)}
${!part.absence && checksHtml(part, say)}
</section>`;
}

export function findingsHtml(
  { doubts, diagnoses, notes }: PartFeedback,
  anchors: Anchors,
  say: Say,
): Html {
  return markup`${doubts.map(({ text, shown }) => markup`<p class="note review">${text}</p>${shown && contrastHtml(shown, say)}`)}
${diagnoses.map((diagnosis) => diagnosisHtml(diagnosis, anchors, say))}
${notes.map((note) => markup`<p class="quiet">${note}</p>`)}`;
}

function diagnosisHtml(diagnosis: Diagnosis, anchors: Anchors, say: Say): Html {
  const { check, fault, warnings } = diagnosis;
  const storage = storageOf(diagnosis, say);
  return markup`<section class="fault">
<h3>${headingOf(diagnosis, say)}</h3>
${contrastHtml(fault, say)}
${!!fault.printed && markup`<p class="place">${say({ kind: "printedLabel" })}</p><pre>${fault.printed}</pre>`}
${fault.place && placeHtml(fault.place, say, anchors.anchorOf(fault.place))}
${storage && storageHtml(storage, /\bqueue\./.test(check.id), say)}
${warnings.map((warning) => markup`${placeHtml(warning, say)}<p>${say({ kind: "compilerWarns", text: warning.message })}</p>`)}
${aftermathOf(diagnosis, say).map((text) => markup`<p class="quiet">${text}</p>`)}
</section>`;
}

function contrastHtml(fault: Fault, say: Say): Html {
  return markup`${fault.steps.length > 0 && markup`<pre class="code">${fault.steps.map(say).join("\n")}</pre>`}
${fault.cause.kind !== "unrevealed" && markup`<dl><dt>${say({ kind: "expectedLabel" })}</dt><dd>${say(fault.expected)}</dd><dt>${say({ kind: "gotLabel" })}</dt><dd>${say(fault.cause)}</dd></dl>`}`;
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

/** A ban that was kept earns nothing, so it is no check that was passed. */
function checksHtml({ results }: Part, say: Say): Html | false {
  const listed = results
    .filter(isWorthTelling)
    .filter(({ weight, status }) => weight > 0 || status !== "passed");
  const count = (wanted: string): number => listed.filter(({ status }) => status === wanted).length;
  const tally = { passed: count("passed"), review: count("review"), total: listed.length };
  const rows = listed.map(
    (result) =>
      markup`<tr><td class="${result.status}">${say({ kind: "result", status: result.status })}</td><td>${titleOf(result, say)}</td></tr>`,
  );
  return (
    listed.length > 0 &&
    markup`<details><summary>${say({ kind: "tally", ...tally })}</summary>
<table>${rows}</table></details>`
  );
}
