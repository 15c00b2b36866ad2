import type { AdjustedMark } from "../../score/adjustment.js";
import { rangeOf, type Mark } from "../../score/mark.js";
import { scaled } from "../../score/scale.js";
import type { Say } from "../catalogue.js";
import { feedbackOf, scoreLine, scorePhrase, type Feedback } from "../feedback.js";
import { markup, page, type Html } from "./html.js";
import { Listings } from "./listings.js";
import { partHtml, type Anchors } from "./part-html.js";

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
  const { notes, parts } = feedbackOf(mark, say);
  // Once the lecturer has set the whole score, a part that was waiting for them has no points to show.
  const feedback = {
    notes,
    parts: parts.filter(
      ({ state, diagnoses }) =>
        state !== "review" || mark.status === "review" || diagnoses.length > 0,
    ),
  };
  const listings = new Listings(mark.sources, feedback.parts);
  const lab = title ?? say({ kind: "labHeading", lab: mark.lab });
  return page(
    `${name}: ${lab}`,
    say.lang,
    style,
    markup`<h1>${name}</h1>
<p>${lab}</p>
${scoreHtml(mark, maximum, say)}
${mark.changes.map((change) => markup`<p class="note lecturer">${say(change)}</p>`)}
${feedbackHtml(feedback, listings, say)}
${mark.frames.map(({ caption, lines }) => markup`<h3>${say(caption)}</h3><pre>${lines.join("\n")}</pre>`)}
${mark.sources.length > 0 && markup`<h2>${say({ kind: "yourFiles" })}</h2>`}
${listings.html(say)}`,
  );
}

/** The same for the student's page, where the score reads as it does in a terminal. */
export function markHtml(mark: Mark, anchors: Anchors, say: Say, onlyPart?: string): Html {
  const range = rangeOf(mark.results);
  const { notes, parts } = feedbackOf(mark, say);
  const shown = parts.filter(({ part }) => (onlyPart ?? part.id) === part.id);
  const isPlain = range.least === range.most && parts.length > 0;
  return markup`<p class="score${!isPlain && " review"}">${say(scoreLine(range, mark))}</p>
${feedbackHtml({ notes, parts: shown }, anchors, say)}`;
}

function feedbackHtml({ notes, parts }: Feedback, anchors: Anchors, say: Say): Html {
  return markup`${notes.map((note) => markup`<p class="note">${note}</p>`)}
${parts.map((part) => partHtml(part, anchors, say))}`;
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
  const review = status === "review" && markup`<p>${say({ kind: "awaitsLecturer" })}</p>`;
  return markup`<p class="score${status === "review" && " review"}">${text}</p>
${inMoodle && markup`<p>${inMoodle}</p>`}${review}`;
}
