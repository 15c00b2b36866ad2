import { QuadratDibuix, type Quadrat } from "@tapete/geometry";

/** Degrees of hue from one square to the next. Eleven of them spread evenly round the wheel. */
const HUE_STEP = 98;

/** A square's colour, in CSS. One that has none, as in the exercise, gets one by its place in the list. */
export function inkOf(square: Quadrat, place: number): string {
  if (square instanceof QuadratDibuix) return `rgb(${square.color.join(" ")})`;
  const hue = (place * HUE_STEP + 320) % 360;
  return `light-dark(oklch(0.62 0.17 ${hue}), oklch(0.72 0.17 ${hue}))`;
}
