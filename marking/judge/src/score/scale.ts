/** A score out of 10 as a grade out of `maximum`, to two decimals and never above it. */
export function scaled(score: number, maximum: number): number {
  const hundredths = Math.round((Math.round(100 * score) * maximum) / 10);
  return Math.min(hundredths, Math.floor(Math.round(1000 * maximum) / 10)) / 100;
}
