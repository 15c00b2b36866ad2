import { mersenne } from "pure-rand/generator/mersenne";

export function seeded(seed) {
  const generator = mersenne(seed);
  return () => (generator.next() >>> 0) / 2 ** 32;
}
