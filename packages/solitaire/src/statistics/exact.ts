import { checkedSize, type DeckSize } from "../deck/bounds.js";
import { withJson } from "./json.js";

/** A fraction in lowest terms, with a positive denominator. */
export interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/**
 * How many cards a game examines, over every possible deal.
 * `JSON.stringify` writes its fractions and bigints as text, as in `"638/3"`.
 */
export interface Distribution {
  readonly mean: Fraction;
  readonly variance: Fraction;
  /** The cards examined with an ordered deck. */
  readonly min: number;
  /** The cards examined with a reversed deck. */
  readonly max: number;
  /** The equally likely ways to order each suit: (ranks!)^suits. How suits interleave is irrelevant. */
  readonly outcomes: bigint;
  /** From cards examined, ascending, to the outcomes that examine that many. */
  readonly counts: ReadonlyMap<number, bigint>;
}

/**
 * Answers the exercise's "difficult question" exactly.
 *
 * The extra examinations of one suit are distributed as the Mahonian numbers (OEIS A008302): the
 * coefficients of the product of (1 + q + ... + q^(k-1)) for k = 1..ranks. Suits are independent,
 * so their polynomials multiply.
 */
export function exact(size: DeckSize = {}): Distribution {
  const { suits, ranks } = checkedSize(size);
  let coefficients = [1n];
  for (let suit = 1; suit <= suits; suit++) {
    for (let k = 1; k <= ranks; k++) coefficients = timesOnes(coefficients, k);
  }

  const min = suits * ranks;
  const counts = new Map(coefficients.map((count, extra) => [min + extra, count]));
  const outcomes = moment(counts, 0n);
  const sum = moment(counts, 1n);
  const distribution = {
    mean: reduced(sum, outcomes),
    variance: reduced(moment(counts, 2n) * outcomes - sum ** 2n, outcomes ** 2n),
    min,
    max: min + coefficients.length - 1,
    outcomes,
    counts,
  };
  return withJson(distribution, () => toJson(distribution));
}

function toJson({ mean, variance, min, max, outcomes, counts }: Distribution): object {
  return {
    mean: fractionText(mean),
    variance: fractionText(variance),
    min,
    max,
    outcomes: String(outcomes),
    counts: Object.fromEntries([...counts].map(([examined, count]) => [examined, String(count)])),
  };
}

function fractionText({ numerator, denominator }: Fraction): string {
  return denominator === 1n ? `${numerator}` : `${numerator}/${denominator}`;
}

/** Multiplies a polynomial by 1 + q + ... + q^(terms-1). */
function timesOnes(coefficients: readonly bigint[], terms: number): bigint[] {
  // Each new coefficient is the sum of a sliding window of the old ones.
  let window = 0n;
  return Array.from({ length: coefficients.length + terms - 1 }, (_, power) => {
    window += (coefficients[power] ?? 0n) - (coefficients[power - terms] ?? 0n);
    return window;
  });
}

function moment(counts: ReadonlyMap<number, bigint>, power: bigint): bigint {
  return [...counts].reduce((sum, [value, count]) => sum + BigInt(value) ** power * count, 0n);
}

function reduced(numerator: bigint, denominator: bigint): Fraction {
  const divisor = gcd(numerator, denominator);
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b);
}
