import type { Point } from "./punt2d.js";
import type { Quadrat } from "./quadrat.js";
import { revived } from "./revived.js";

/**
 * The vertices, as text, of the squares that are strictly larger than `area` and contain `punt`.
 * It is lazy and stores no square, so `quadrats` may be endless.
 */
export function selecQuadrats(
  quadrats: Iterable<Quadrat>,
  area: number,
  punt: Point,
): IterableIterator<string> {
  // Checked out here because a generator's body waits for the first next().
  // Comparing with any of these would quietly select nothing.
  for (const value of [area, punt.x, punt.y]) {
    if (typeof value !== "number" || Number.isNaN(value)) {
      throw new TypeError(
        `Cannot select with area ${area} and point (${punt.x}, ${punt.y}): each must be a number`,
      );
    }
  }
  return select(quadrats, area, punt);
}

function* select(quadrats: Iterable<Quadrat>, area: number, punt: Point): IterableIterator<string> {
  for (const item of quadrats) {
    const quadrat = revived(item);
    if (quadrat.area > area && quadrat.teDins(punt)) yield quadrat.vertex.toString();
  }
}
