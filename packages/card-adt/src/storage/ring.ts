import { shortened } from "./shortened.js";
import { marksOf, numbersText, type Slots } from "./storage.js";

/** The most slots that {@link ringSvg} draws well. More are too thin to read. */
export const LARGEST_RING = 64;

/** With more slots than this, text runs along the radius and most indexes are left out. */
const MOST_WIDE_SLOTS = 24;

/** Radii, in the picture's units. */
const [INDEXES, INNER, OUTER, LABELS, EDGE] = [118, 130, 180, 212, 228];

const FILLS = { free: "#fff", held: "#dcefe3", marked: "#ffe2a3" };

/** Control characters, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/**
 * A queue's array as an `<svg>` element for a web page: a ring, clockwise from the top, with each
 * mark outside its slot. CSS can restyle the classes `free`, `held`, `marked`, `index` and `mark`.
 */
export function ringSvg(slots: Slots): string {
  const summary = numbersText(slots);
  const centre = summary
    .split(", ")
    .slice(-5)
    .map((line, at, { length }) => {
      const y = 22 * (at - (length - 1) / 2);
      return `<text y="${y}" font-size="17">${escaped(shortened(line, 22))}</text>`;
    });
  return [
    `<svg class="ring" viewBox="${-EDGE} ${-EDGE} ${2 * EDGE} ${2 * EDGE}" role="img" ` +
      `aria-label="${escaped(summary)}" text-anchor="middle" dominant-baseline="central">`,
    ...slots.cells.flatMap((cell, at) => slotSvg(slots, cell, at)),
    ...centre,
    "</svg>",
  ].join("\n");
}

function slotSvg(slots: Slots, cell: string | null, at: number): string[] {
  const count = slots.cells.length;
  const isThin = count > MOST_WIDE_SLOTS;
  const size = isThin ? 14 : 18;
  const index = at + slots.first;
  const marks = marksOf(slots);
  const names = marks.filter((mark) => mark.index === index).map(({ label }) => label);

  const point = (radius: number, slot: number): [string, string] => {
    const angle = (2 * Math.PI * slot) / count;
    return [(radius * Math.sin(angle)).toFixed(1), (-radius * Math.cos(angle)).toFixed(1)];
  };
  const xy = (radius: number, slot: number): string => point(radius, slot).join(" ");
  const label = (radius: number, text: string, fontSize: number, kind = ""): string => {
    const [x, y] = point(radius, at + 0.5);
    return `<text x="${x}" y="${y}" font-size="${fontSize}" class="${kind}">${escaped(text)}</text>`;
  };

  const kind = names.length > 0 ? "marked" : cell === null ? "free" : "held";
  const outline =
    `M${xy(INNER, at)} L${xy(OUTER, at)} A${OUTER} ${OUTER} 0 0 1 ${xy(OUTER, at + 1)} ` +
    `L${xy(INNER, at + 1)} A${INNER} ${INNER} 0 0 0 ${xy(INNER, at)}`;
  const parts = [`<path d="${outline}" class="${kind}" fill="${FILLS[kind]}" stroke="#8b958f"/>`];

  if (cell !== null) {
    const middle = (INNER + OUTER) / 2;
    // The remainder keeps the text from turning upside down.
    const degrees = isThin ? (((360 * (at + 0.5)) / count) % 180) - 90 : 0;
    const turn = `rotate(${degrees.toFixed(1)} ${xy(middle, at + 0.5)})`;
    parts.push(`<g transform="${turn}">${label(middle, shortened(cell, 5), size)}</g>`);
  }
  const isClear = marks.every((mark) => Math.abs(mark.index - index) > 1);
  if (!isThin || names.length > 0 || (isClear && index % 5 === 0)) {
    parts.push(label(INDEXES, String(index), size - 2, "index"));
  }
  // Marks on neighbouring slots take turns further out, so that they do not overlap.
  if (names.length > 0) parts.push(label(LABELS - (at % 2) * 15, names.join(", "), 15, "mark"));
  return parts;
}

function escaped(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll('"', "&quot;")
    .replace(UNPRINTABLE, "\uFFFD");
}
