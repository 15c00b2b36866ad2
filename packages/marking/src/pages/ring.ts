import { marksOf, numbersText, type Slots } from "../storage/storage.js";
import { shortened } from "../text.js";
import { markup, type Html } from "./html.js";

/** More slots than this are too thin to read. */
export const LARGEST_RING = 64;

/** Radii, in the picture's units. */
const [INDEXES, INNER, OUTER, LABELS, EDGE] = [118, 130, 180, 212, 228];

/** A queue's array as a ring, clockwise from the top, with each mark outside its slot. */
export function ringSvg(slots: Slots): Html {
  const { cells, first } = slots;
  const marks = marksOf(slots);
  const size = cells.length > 24 ? 14 : 18;
  const point = (radius: number, slot: number): [string, string] => {
    const angle = (2 * Math.PI * slot) / cells.length;
    return [(radius * Math.sin(angle)).toFixed(1), (-radius * Math.cos(angle)).toFixed(1)];
  };
  const label = (radius: number, slot: number, text: string, fontSize: number, kind = ""): Html => {
    const [x, y] = point(radius, slot + 0.5);
    return markup`<text x="${x}" y="${y}" font-size="${fontSize}" class="${kind}">${text}</text>`;
  };

  /** In a thin slot, text runs along the radius, and never upside down. */
  const item = (slot: number, text: string): Html => {
    const middle = (INNER + OUTER) / 2;
    const degrees = cells.length > 24 ? (((360 * (slot + 0.5)) / cells.length) % 180) - 90 : 0;
    const turn = `rotate(${degrees.toFixed(1)} ${point(middle, slot + 0.5).join(" ")})`;
    return markup`<g transform="${turn}">${label(middle, slot, text, size)}</g>`;
  };

  const drawn = cells.map((cell, at) => {
    const arc = (radius: number, to: number, sweep: number): string =>
      `A${radius} ${radius} 0 0 ${sweep} ${point(radius, to).join(" ")}`;
    const outline =
      `M${point(INNER, at).join(" ")} L${point(OUTER, at).join(" ")} ${arc(OUTER, at + 1, 1)} ` +
      `L${point(INNER, at + 1).join(" ")} ${arc(INNER, at, 0)}`;
    const names = marks.filter(({ index }) => index === at + first).map((mark) => mark.label);
    const isClear = marks.every(({ index }) => Math.abs(index - first - at) > 1);
    const hasIndex = cells.length <= 24 || names.length > 0 || (isClear && (at + first) % 5 === 0);
    return [
      markup`<path d="${outline}" class="${names.length > 0 ? "marked" : cell === null ? "free" : "held"}"/>`,
      cell !== null && item(at, shortened(cell, 5)),
      hasIndex && label(INDEXES, at, String(at + first), size - 2, "index"),
      // Marks on neighbouring slots take turns further out, so that they do not overlap.
      names.length > 0 && label(LABELS - (at % 2) * 15, at, names.join(", "), 15, "mark"),
    ];
  });
  const summary = numbersText(slots);
  const centre = summary.split(", ").slice(-5);
  return markup`<svg class="ring" viewBox="${-EDGE} ${-EDGE} ${2 * EDGE} ${2 * EDGE}" role="img" aria-label="${summary}">
${drawn}
${centre.map((line, at) => markup`<text y="${22 * (at - (centre.length - 1) / 2)}" font-size="17">${shortened(line, 22)}</text>`)}
</svg>`;
}
