import { describe, expect, it } from "vitest";
import { isHeldBack, rangeOf, scoreOf, standingOf } from "./mark.js";
import { inPartOrder } from "./order.js";
import { scaled } from "./scale.js";

const check = (id, status, weight = 1, more = {}) => ({ id, status, weight, ...more });
const BAN = check("a.ban", "failed", 0, { isEssential: true });

describe("a score", () => {
  it("is the share of the weight that passed, to two decimals", () => {
    expect(scoreOf([check("a.1", "passed", 2), check("b.1", "failed")])).toBe(6.67);
  });

  it("counts the share that a failed check has earned", () => {
    expect(scoreOf([check("a.1", "passed"), check("a.2", "failed", 3, { earned: 0.5 })])).toBe(
      6.25,
    );
  });

  it("leaves out what is under review, which widens its range", () => {
    const results = [check("a.1", "passed"), check("a.2", "failed"), check("a.3", "review", 2)];
    expect([scoreOf(results), rangeOf(results)]).toEqual([5, { least: 2.5, most: 7.5 }]);
    expect(scoreOf(results.slice(2))).toBeNull();
  });

  it("holds only the part that fails an essential check to half, and never raises it", () => {
    const [good, poor] = [
      [check("a.1", "passed", 4), BAN],
      [check("a.1", "passed"), check("a.2", "failed", 3), BAN],
    ];
    expect([good, poor].map((part) => scoreOf([...part, check("b.1", "passed", 4)]))).toEqual([
      7.5, 6.25,
    ]);
    expect([good, poor].map(isHeldBack)).toEqual([true, false]);
  });

  it("is not tipped by the inexact sum of scaled weights", () => {
    const results = Array.from({ length: 16 }, (_, at) =>
      check(`a.${at}`, at < 5 ? "passed" : "failed", 0.1),
    );
    expect(scoreOf(results)).toBe(3.13);
  });

  it.each([
    [7.5, 100, 75],
    [7.5, 2.5, 1.88],
    [10, 0.125, 0.12],
  ])("of %d is, out of %d, %d", (score, maximum, grade) => {
    expect(scaled(score, maximum)).toBe(grade);
  });
});

it("gives a part its score, its share and its points", () => {
  expect(standingOf([check("a.1", "passed", 3), check("a.2", "failed", 2)], 25)).toEqual({
    score: 6,
    share: 0.2,
    points: { least: 1.2, most: 1.2 },
    isInDoubt: false,
  });
});

it.each([
  ["ex10 ex2 ex1", "ex1 ex2 ex10"],
  ["sum_3 area_01 loop_2", "area_01 loop_2 sum_3"],
  ["p2_1 p1_10 p1_2 p1b p1a", "p1a p1b p1_2 p1_10 p2_1"],
  ["ex2 extra ex1", "ex2 extra ex1"],
])("puts the parts %s in the order %s", (names, ordered) => {
  expect(inPartOrder(names.split(" "), String).join(" ")).toBe(ordered);
});
