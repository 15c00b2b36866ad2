import { valueText } from "./value-text.js";

/** Draws one of the indexes 0 to `length - 1`, each as likely as the others. */
export function drawIndex(length: number, random: () => number): number {
  const draw = random();
  if (draw >= 0 && draw < 1) return Math.floor(draw * length);
  throw new RangeError(`Cannot draw: random() gave ${valueText(draw)}, which is outside [0, 1)`);
}
