import { appendFileSync, writeFileSync } from "node:fs";
import { mersenne } from "pure-rand/generator/mersenne";

const ROWS_PER_WRITE = 100_000;

/** Writes seeded squares, with two decimals, of which about 2% contain the origin. */
export function writeSquares(path: string, rows: number): string {
  const generator = mersenne(1);
  const upTo = (limit: number): number => (generator.next() >>> 0) % (limit * 100);
  const row = (): string =>
    `${(upTo(200) - 10_000) / 100},${(upTo(200) - 10_000) / 100},${upTo(50) / 100}\n`;
  writeFileSync(path, "x,y,mida\n");
  for (let written = 0; written < rows; written += ROWS_PER_WRITE) {
    appendFileSync(path, Array.from({ length: ROWS_PER_WRITE }, row).join(""));
  }
  return path;
}
