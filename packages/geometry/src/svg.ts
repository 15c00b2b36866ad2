import type { Quadrat, QuadratDibuix } from "./quadrat.js";
import { revived } from "./revived.js";
import { fitViewport, type Viewport } from "./viewport.js";

/** SVG skips a rectangle with no width. At this size, its stroke shows as a dot. */
const SMALLEST_SIDE = 0.01;

/**
 * Draws squares in order, with y pointing up and each one's text form as its tooltip.
 * A plain `Quadrat` is a black outline. Throws a `RangeError` for an invalid colour.
 */
export function toSvg(quadrats: Iterable<Quadrat>): string {
  const all = [...quadrats].map(revived);
  const viewport = fitViewport(all);
  const { width, height } = viewport;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
      `viewBox="0 0 ${width} ${height}" stroke-width="2" style="background: white">`,
    ...all.map((quadrat) => rectangle(quadrat, viewport)),
    "</svg>\n",
  ].join("\n");
}

function rectangle(quadrat: Quadrat, viewport: Viewport): string {
  const { x, y, side } = viewport.place(quadrat);
  const size = Math.max(rounded(side), SMALLEST_SIDE);
  return (
    `<rect x="${rounded(x)}" y="${rounded(y)}" width="${size}" height="${size}" ${ink(quadrat)}>` +
    `<title>${escaped(quadrat.toString())}</title></rect>`
  );
}

function ink(quadrat: Quadrat): string {
  if (!isColoured(quadrat)) return 'fill="none" stroke="#000000"';
  if (!quadrat.colorValid()) {
    throw new RangeError(
      `Cannot draw ${quadrat.toString()}: its colour [${String(quadrat.color)}] ` +
        "is not three numbers from 0 to 255",
    );
  }
  const hex = quadrat.color
    .map((level) => Math.round(level).toString(16).padStart(2, "0"))
    .join("");
  return `fill="${quadrat.ple ? `#${hex}` : "none"}" stroke="#${hex}"`;
}

/** `instanceof` would miss a square from a second installed copy of this package. */
function isColoured(quadrat: Quadrat): quadrat is QuadratDibuix {
  return "colorValid" in quadrat;
}

function rounded(pixels: number): number {
  return Math.round(pixels * 100) / 100;
}

/** A subclass may put any text in `toString()`. */
function escaped(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}
