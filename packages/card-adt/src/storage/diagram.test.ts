import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { drawStorage } from "./diagram.js";

const slots = (length, numbers) => ({
  first: 1,
  length,
  cells: Array(length).fill("12b"),
  numbers,
});

describe("drawStorage", () => {
  it("puts each mark under its slot, and two on one slot one under the other", () => {
    const ring = {
      first: 0,
      length: 3,
      cells: [null, "2", null],
      numbers: { ini: 1, fin: 1, count: 1 },
    };
    expect(drawStorage(ring, 80)).toEqual([
      "   0   1   2",
      "│  ·│  2│  ·│",
      "     Ini",
      "     Fin",
      "ini = 1, fin = 1, count = 1, slots 0 to 2",
    ]);
  });

  it("fits any array to the width, and keeps both marks on their slots", () => {
    const cases = fc.tuple(
      fc.integer({ min: 1, max: 999 }),
      fc.nat(),
      fc.nat(),
      fc.integer({ min: 40, max: 80 }),
    );
    fc.assert(
      fc.property(cases, ([length, a, b, columns]) => {
        const numbers = { Ini: (a % length) + 1, Fin: (b % length) + 1 };
        const lines = drawStorage(slots(length, numbers), columns);
        expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(columns);
        for (const [name, index] of Object.entries(numbers)) {
          const at = lines
            .slice(2, -1)
            .find((line) => line.includes(name))
            .indexOf(name);
          expect(Number(lines[0].slice(at, at + 3))).toBe(index);
        }
      }),
      { seed: 1 },
    );
  });

  it("draws a chain to its nil", () => {
    expect(drawStorage({ from: "Ini", items: ["1o", "2o"], isWhole: true }, 80)).toEqual([
      "Ini -> 1o -> 2o -> nil",
    ]);
  });
});
