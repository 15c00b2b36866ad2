import { checkSelection } from "./checks.js";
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
): Generator<string> {
  // The check stands outside the generator, whose body waits for the first next().
  checkSelection(area, punt);
  return select(quadrats, area, punt);
}

function* select(quadrats: Iterable<Quadrat>, area: number, punt: Point): Generator<string> {
  for (const item of quadrats) {
    const quadrat = revived(item);
    if (quadrat.area > area && quadrat.teDins(punt)) yield quadrat.vertex.toString();
  }
}
