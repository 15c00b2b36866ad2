import { QuadratDibuix, type Quadrat } from "@tapete/geometry";

/** Degrees of hue from one square to the next. Eleven of them spread evenly round the wheel. */
const HUE_STEP = 98;

/**
 * A square's colour, in CSS, kept dark enough for a light page and light enough for a dark one.
 * A square that has none, which a file reads as black, gets one by its place in the list.
 */
export function inkOf(square: Quadrat, place: number): string {
  const own = square instanceof QuadratDibuix ? square.color : [];
  const color = own.some((level) => level > 0)
    ? `rgb(${own.join(" ")})`
    : `oklch(0.62 0.17 ${(place * HUE_STEP + 320) % 360})`;
  return `light-dark(oklch(from ${color} min(l, 0.7) c h), oklch(from ${color} max(l, 0.72) c h))`;
}
