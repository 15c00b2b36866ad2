import { describe, expect, it } from "vitest";
import { bestChoice } from "./strategy.js";

const moves = (pairs) =>
  Array.from({ length: pairs }, (_, k) => bestChoice(pairs, k).move).join("");

/** The expected lead of whoever moves next, when the expert faces a player who always makes move 2. */
function lead(n, k, expertMoves, memo = new Map()) {
  if (k >= n || k < 0) return n;
  const key = `${n} ${k} ${expertMoves}`;
  if (!memo.has(key)) {
    const again = (n, k) => 1 + lead(n, k, expertMoves, memo);
    const other = (n, k) => lead(n, k, !expertMoves, memo);
    const u = 2 * n - k;
    const unmatched =
      expertMoves && bestChoice(n, k).move === 1
        ? -other(n, k + 1)
        : (again(n - 1, k) - k * (1 + other(n - 1, k)) - (u - 2 - k) * other(n, k + 2)) / (u - 1);
    memo.set(key, (k / u) * again(n - 1, k - 1) + (1 - k / u) * unmatched);
  }
  return memo.get(key);
}

describe("bestChoice", () => {
  it("gives the known values of a fresh table", () => {
    [1, -2 / 3, -1 / 5, -4 / 35, -7 / 45, 646 / 3465].forEach((value, index) => {
      expect(bestChoice(index + 1, 0).lead).toBeCloseTo(value, 12);
    });
  });

  it("gives the known moves for 8 and 12 pairs", () => {
    expect([moves(8), moves(12)]).toEqual(["21211212", "221211121212"]);
  });

  it("leads a player who always makes move 2 by the known margins", () => {
    expect(lead(12, 0, true)).toBeCloseTo(1.2786, 4);
    expect(-lead(12, 0, false)).toBeCloseTo(1.1604, 4);
  });
});
