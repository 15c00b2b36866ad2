import { mersenne } from "pure-rand/generator/mersenne";

export const LARGEST_SEED = 2 ** 32 - 1;

export interface Seeded {
  readonly seed: number;
  readonly random: () => number;
}

/** MT19937, scaled as Free Pascal 3.2.2 scales it, so that a seed deals the same deck in both. */
export function seeded(seed: number = drawSeed()): Seeded {
  const generator = mersenne(seed);
  return { seed, random: () => (generator.next() >>> 0) / 2 ** 32 };
}

export function drawSeed(): number {
  return Math.floor(Math.random() * (LARGEST_SEED + 1));
}
