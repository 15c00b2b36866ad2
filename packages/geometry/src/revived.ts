import { Quadrat } from "./quadrat.js";

/**
 * Restores a square that lost its methods on a trip through JSON. One that has them is left alone,
 * though it may come from a second installed copy of this package.
 */
export function revived(quadrat: Quadrat): Quadrat {
  return typeof quadrat?.teDins === "function" ? quadrat : Quadrat.from(quadrat);
}
