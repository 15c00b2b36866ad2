import { mersenne } from "pure-rand/generator/mersenne";
import { iniciaBaraja, mezclarBaraja } from "../src/index.js";

export function seeded(seed) {
  const generator = mersenne(seed);
  return () => (generator.next() >>> 0) / 2 ** 32;
}

export function deal(seed) {
  const baraja = iniciaBaraja();
  mezclarBaraja(baraja, seeded(seed));
  return baraja;
}

export function* permutations(items) {
  if (items.length <= 1) return yield items;
  for (const [index, item] of items.entries()) {
    for (const rest of permutations(items.toSpliced(index, 1))) yield [item, ...rest];
  }
}

/** What bench/solit.pas prints under Free Pascal 3.2.2. */
export const FREE_PASCAL = [
  { seed: 0, begins: "3e 5e 11e 5b 7e 6b 2o 6o", examined: 175, total: 180131 },
  { seed: 1, begins: "9c 12b 12e 9b 5o 11o 7c 2o", examined: 194, total: 179812 },
  { seed: 7, begins: "4o 12o 2b 6c 12c 12b 1b 2e", examined: 190, total: 179900 },
  { seed: 4294967295, begins: "5o 7o 8b 5e 3b 4e 1o 2o", examined: 184, total: 181097 },
];
