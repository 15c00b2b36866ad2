import type { Fraction } from "@tapete/solitaire";

/** As in `180` or `638/3`. */
export function fractionText({ numerator, denominator }: Fraction): string {
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}

export function fractionValue({ numerator, denominator }: Fraction): number {
  return Number(numerator) / Number(denominator);
}
