// Comparisons of numbers as they were typed, so that 0.7 + 0.1 is 0.8. Doubles decide whenever they
// are far enough from a tie, and whole numbers of any length decide the rest.
import type { Numeral } from "./numbers.js";

/** The number `digits × 10 ** exponent`. */
interface Decimal {
  readonly digits: bigint;
  readonly exponent: number;
}

/** Whether `side² > area`. */
export function isLarger(side: Numeral, area: Numeral): boolean {
  const square = side.value * side.value;
  const gap = square - area.value;
  if (isBeyondRounding(gap, square + Math.abs(area.value))) return gap > 0;

  const { digits, exponent } = decimalOf(side);
  const [squared, least] = aligned(
    { digits: digits * digits, exponent: 2 * exponent },
    decimalOf(area),
  );
  return squared > least;
}

/** Whether `start <= at <= start + side`. */
export function spans(start: Numeral, side: Numeral, at: Numeral): boolean {
  const gap = Math.min(at.value - start.value, start.value + side.value - at.value);
  if (isBeyondRounding(gap, Math.abs(start.value) + side.value + Math.abs(at.value)))
    return gap > 0;

  const [from, length, point] = aligned(decimalOf(start), decimalOf(side), decimalOf(at));
  return from <= point && point <= from + length;
}

/** The few roundings behind a gap each err by at most half an epsilon of the numbers' size. */
function isBeyondRounding(gap: number, size: number): boolean {
  return Math.abs(gap) > 4 * (Number.EPSILON * size + Number.MIN_VALUE);
}

function decimalOf({ text, value }: Numeral): Decimal {
  // Zero alone can have an exponent of any size, as in 0e999999999.
  if (value === 0) return { digits: 0n, exponent: 0 };
  const [, whole = "", fraction = "", power = "0"] = /^([^.,e]*)[.,]?(\d*)(?:e(.+))?$/i.exec(text)!;
  return { digits: BigInt(whole + fraction), exponent: Number(power) - fraction.length };
}

/** The numbers as multiples of one power of ten. */
function aligned<T extends Decimal[]>(...numbers: T): { [K in keyof T]: bigint } {
  const least = Math.min(...numbers.map(({ exponent }) => exponent));
  const multiples = numbers.map(({ digits, exponent }) => digits * 10n ** BigInt(exponent - least));
  return multiples as { [K in keyof T]: bigint };
}
