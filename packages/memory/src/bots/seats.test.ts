import { describe, expect, it } from "vitest";
import { refusal } from "../../test/refusal.js";
import { seeded } from "../../test/seeded.js";
import { dealBoard, MemoryGame, parseBoard, Seats } from "../index.js";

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

describe("Seats at a restored game", () => {
  it.each(["perfect", "expert", "forgetful:3"])("has a %s bot play as if it never left", (kind) => {
    const game = new MemoryGame(dealBoard(4, 4, seeded(1)), 2);
    const seat = (at) => new Seats(at, [kind, kind], () => 0.4);
    const seats = seat(game);
    while (seats.bot) {
      const restored = MemoryGame.from(game.toJSON());
      expect(seat(restored).bot.choose()).toEqual(seats.bot.choose());
      expect(restored).toEqual(game);
      seats.flip(seats.bot.choose());
      game.hideMiss();
    }
    expect(game.view().turns).toBeGreaterThan(8);
  });

  it("can still be shown the flips by hand", () => {
    const game = MemoryGame.from({ ...new MemoryGame(parseBoard("ABBA"), 2).toJSON(), moves: [] });
    const seats = new Seats(game, ["human", "perfect"], () => 0.9);
    for (const c of [0, 1, 3]) seats.flip([0, c]);
    expect(seats.bot.choose()).toEqual([0, 0]);
  });
});

describe("Seats.beforeLastTurn", () => {
  function after(players, columns) {
    const seats = new Seats(new MemoryGame(parseBoard("AABCBCDD"), 2), players);
    for (const c of columns) seats.flip([0, c]);
    return seats.beforeLastTurn();
  }

  it.each([
    ["half a turn", [0, 1, 2], [0, 1]],
    ["one of two turns running", [0, 1, 6, 7], [0, 1]],
    ["a miss and the bot's turns after it", [0, 1, 2, 3, 6, 7, 4, 5], [0, 1]],
    ["a miss while the bot is in mid-turn", [2, 3, 6], []],
  ])("takes back %s", (_, columns, kept) => {
    const saved = after(["human", "perfect"], columns);
    expect(saved.moves).toEqual(kept.map((c) => [0, c]));
    const { player, taken } = MemoryGame.from(saved).view();
    expect([player, taken]).toEqual([0, undefined]);
  });

  it("has nothing to take back until a person has flipped", () => {
    expect(after(["perfect", "human"], [0, 2])).toBeUndefined();
  });
});
