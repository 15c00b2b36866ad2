import { describe, expect, it } from "vitest";
import { refusal } from "../test/refusal.js";
import { MemoryGame, parseBoard, Seats } from "./index.js";

describe("Seats", () => {
  it("shows a person's flips to a bot, and names a bot only on its turn", () => {
    const game = new MemoryGame(parseBoard("ABBA"), 2);
    const seats = new Seats(game, ["human", "perfect"], () => 0.9);
    expect(seats.bot).toBeUndefined();
    for (const c of [0, 1]) seats.flip([0, c]);
    const columns = [];
    while (seats.bot) columns.push(seats.flip(seats.bot.choose()).position[1]);
    expect([columns, game.finished]).toEqual([[3, 0, 2, 1], true]);
  });

  it("refuses a list that does not fill the game's seats", () => {
    expect(() => new Seats(new MemoryGame(parseBoard("AA"), 2), ["human"])).toThrow(
      refusal(RangeError, 'Cannot seat ["human"] at a game for 2'),
    );
  });
});
