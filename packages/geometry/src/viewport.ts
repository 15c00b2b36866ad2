import type { Quadrat } from "./quadrat.js";

/** The longer side of the drawing, and the blank around it, in pixels. */
const SPAN = 600;
const MARGIN = 10;

/** Where things land in a picture, whose origin is its top left corner. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  place(quadrat: Quadrat): { x: number; y: number; side: number };
}

/**
 * Fits squares to a picture, with y pointing up. They are scaled here and not by the SVG's viewBox
 * because viewers work in single precision, which loses a small square far from the origin.
 */
export function fitViewport(quadrats: readonly Quadrat[]): Viewport {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { vertex, mida } of quadrats) {
    left = Math.min(left, vertex.x);
    bottom = Math.min(bottom, vertex.y);
    right = Math.max(right, vertex.x + mida);
    top = Math.max(top, vertex.y + mida);
  }
  if (quadrats.length === 0) left = bottom = right = top = 0;

  const extent = Math.max(right - left, top - bottom);
  if (extent === Infinity) {
    throw new RangeError(`Cannot draw squares that span more than ${Number.MAX_VALUE}`);
  }
  const pixels = (length: number): number => (extent === 0 ? 0 : (length / extent) * SPAN);
  return {
    width: Math.ceil(pixels(right - left)) + 2 * MARGIN,
    height: Math.ceil(pixels(top - bottom)) + 2 * MARGIN,
    place: ({ vertex, mida }) => ({
      x: MARGIN + pixels(vertex.x - left),
      y: MARGIN + pixels(top - (vertex.y + mida)),
      side: pixels(mida),
    }),
  };
}
