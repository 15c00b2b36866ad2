import { describe, expect, it } from "vitest";
import { refusal } from "../../test/refusal.js";
import { MemoryGame, parseBoard } from "../index.js";

const start = (row, players) => new MemoryGame(parseBoard(row), players);
const flipAll = (game, ...columns) => columns.map((c) => game.flip([0, c]));
const seen = (game) =>
  game
    .view()
    .cells[0].map((cell) => cell.card ?? { down: "#", empty: "*" }[cell.state])
    .join("");

describe("MemoryGame", () => {
  it("gives a match and another turn to the player who made it", () => {
    const game = start("ABAB");
    expect(flipAll(game, 0, 2)).toEqual([
      { player: 0, position: [0, 0], card: "A", outcome: "first" },
      { player: 0, position: [0, 2], card: "A", outcome: "match" },
    ]);
    expect(seen(game)).toBe("*#*#");
    expect(game.view()).toMatchObject({ player: 0, scores: [2, 0], turns: 1, winners: [] });
  });

  it("passes the turn round the table on each miss", () => {
    const flips = flipAll(start("ABAB", 3), 0, 1, 0, 1, 0, 1, 0);
    expect(flips.map(({ player }) => player)).toEqual([0, 0, 1, 1, 2, 2, 0]);
  });

  it("shows a missed pair until it is hidden or another card is flipped", () => {
    const game = start("ABAB");
    flipAll(game, 0, 1);
    expect(seen(game)).toBe("AB##");
    game.hideMiss();
    expect(seen(game)).toBe("####");
    flipAll(game, 2, 3, 3);
    game.hideMiss();
    expect(seen(game)).toBe("###B");
  });

  it("shows the pair just taken until it is hidden or another card is flipped", () => {
    const game = start("ABABCC");
    flipAll(game, 2, 0);
    expect(game.view().taken).toEqual({
      card: "A",
      positions: [
        [0, 2],
        [0, 0],
      ],
    });
    for (const c of [1, 4]) {
      game.flip([0, c]);
      expect(game.view()).not.toHaveProperty("taken");
    }
    flipAll(game, 4, 5);
    expect(game.view().taken.card).toBe("C");
    game.hideMiss();
    expect(game.view()).not.toHaveProperty("taken");
  });

  it("gives away no face-down card, and leaves the caller's board alone", () => {
    const board = parseBoard("ABAB");
    const game = new MemoryGame(board);
    expect(game.view()).toEqual(start("XYYX").view());
    flipAll(game, 0, 2);
    expect(String(board)).toBe("ABAB");
  });

  it("ends when the table is empty, with a winner or a draw", () => {
    const won = start("AABB");
    flipAll(won, 0, 2, 0, 1, 2, 3);
    expect(won.view()).toMatchObject({ finished: true, scores: [0, 4], winners: [1] });
    const drawn = start("AAAABBCC");
    flipAll(drawn, 0, 3, 1, 2, 4, 6, 4, 5, 6, 7);
    expect(drawn.view()).toMatchObject({ scores: [4, 4], winners: [0, 1], distinctPairs: false });
  });

  it("refuses an illegal flip at no cost", () => {
    const game = start("AB*AB");
    flipAll(game, 0, 1);
    expect(() => game.flip([0, 2])).toThrow(refusal(RangeError, "there is no card there"));
    expect(seen(game)).toBe("AB*##");
    game.flip([0, 0]);
    expect(() => game.flip([0, 0])).toThrow(refusal(RangeError, "it is already face up"));
    expect(() => game.flip([1, 0])).toThrow(refusal(RangeError, "Cannot use (1, 0)"));
    expect(game.flip([0, 3])).toMatchObject({ player: 1, outcome: "match" });
  });

  it("is not disturbed when a caller reuses a position", () => {
    const game = start("ABAB");
    const cursor = [0, 0];
    game.flip(cursor);
    cursor[1] = 2;
    expect(game.flip(cursor).outcome).toBe("match");
  });

  it.each([
    ["AAABBC", 2, 'odd number of "A", "C"'],
    ["**", 2, "no cards"],
    ["AA", 0, "Cannot seat 0 players"],
    ["AA", "2", 'Cannot seat "2" players: give a whole number'],
    ["AA", 2n, "Cannot seat 2n players"],
    ["AA", [2], "Cannot seat [2] players"],
    ["AA", 5, "Cannot seat 5 players"],
  ])("refuses %s for %o players", (row, players, message) => {
    expect(() => start(row, players)).toThrow(refusal(RangeError, message));
  });
});
