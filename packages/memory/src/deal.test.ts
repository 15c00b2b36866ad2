import { describe, expect, it } from "vitest";
import { seeded } from "../test/seeded.js";
import { dealBoard, MemoryGame } from "./index.js";

describe("dealBoard", () => {
  it("keeps what a seed deals", () => {
    expect(String(dealBoard(4, 6, seeded(1)))).toMatchInlineSnapshot(`
      "FLILCD
      FAAGDI
      HBGKJC
      HEJKEB"
    `);
  });

  it("has 200 distinct pairs for 20x20", () => {
    const board = dealBoard(20, 20, seeded(1));
    expect([board.size, new MemoryGame(board).view().distinctPairs]).toEqual([400, true]);
  });

  it("makes each arrangement equally often over every sequence of draws", () => {
    const counts = {};
    for (let sequence = 0; sequence < 12 ** 3; sequence++) {
      const draws = [1, 12, 144].map((unit) => ((Math.floor(sequence / unit) % 12) + 0.5) / 12);
      const board = dealBoard(1, 4, () => draws.pop());
      counts[board] = (counts[board] ?? 0) + 1;
    }
    expect(Object.values(counts)).toEqual(Array(6).fill(288));
  });

  it("refuses an odd board, a larger one and a bad generator", () => {
    expect(() => dealBoard(3, 3)).toThrow("even number of cells");
    expect(() => dealBoard(20, 21)).toThrow("symbols for 400 cells");
    expect(() => dealBoard(2, 2, () => 1)).toThrow("random() gave 1");
  });
});
