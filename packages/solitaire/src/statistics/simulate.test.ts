import { deepStrictEqual } from "node:assert";
import * as array from "@tapete/card-adt/array";
import * as linked from "@tapete/card-adt/linked";
import { describe, expect, it } from "vitest";
import { FREE_PASCAL, seeded } from "../../test/deals.js";
import { simulate } from "../index.js";

describe("simulate", () => {
  it.each(FREE_PASCAL)("totals $total from seed $seed on every engine", ({ seed, total }) => {
    const [first, ...others] = [array, linked, "formula"].map((engine) =>
      simulate({ games: 1000, engine, random: seeded(seed) }),
    );
    expect(first.total).toBe(total);
    expect(others).toEqual([first, first]);
  });

  it("summarises the games", () => {
    // With two cards, a draw of 0 keeps the order (2 examined) and 0.5 swaps it (3).
    const draws = [0, 0.5, 0.5, 0.5];
    const random = () => draws.pop();
    expect(simulate({ games: 4, suits: 1, ranks: 2, engine: array, random })).toEqual({
      games: 4,
      total: 11,
      mean: 2.75,
      sd: 0.5,
      low: 2.26,
      high: 3.24,
      min: 2,
      max: 3,
      counts: new Map([
        [2, 1],
        [3, 3],
      ]),
    });
  });

  it("writes its counts as JSON, and still compares and spreads as plain data", () => {
    const result = simulate({ games: 3, suits: 1, ranks: 2, engine: array, random: () => 0.5 });
    const data = { games: 3, total: 9, mean: 3, sd: 0, low: 3, high: 3, min: 3, max: 3 };
    deepStrictEqual(result, { ...data, counts: new Map([[3, 3]]) });
    expect(JSON.parse(JSON.stringify({ ...result }))).toEqual({ ...data, counts: { 3: 3 } });
  });

  it("reports progress as it goes", () => {
    const reports = [];
    simulate({ games: 10_000, engine: "formula", onProgress: (played) => reports.push(played) });
    expect(reports).toEqual([4096, 8192, 10_000]);
  });

  it.each([0, 1.5, NaN, Infinity])("refuses %s games", (games) => {
    expect(() => simulate({ games, engine: array })).toThrow(RangeError);
    expect(() => simulate({ games, engine: array })).toThrow(`Cannot simulate ${games} games`);
  });
});
