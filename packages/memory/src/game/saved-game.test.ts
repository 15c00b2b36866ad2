import assert from "node:assert";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { refusal } from "../../test/refusal.js";
// Users have stored games like this one, so it is never rewritten.
import VERSION_1 from "../../test/saved-game-1.json";
import { seeded } from "../../test/seeded.js";
import { createBot, dealBoard, Memory, MemoryGame, parseBoard } from "../index.js";

const reloaded = (game) => MemoryGame.from(JSON.parse(JSON.stringify(game)));

describe("a saved game", () => {
  it("of version 1 is read for good, and written the same", () => {
    const game = MemoryGame.from(VERSION_1);
    expect(game.view()).toMatchObject({ player: 2, scores: [0, 2, 2], turns: 4 });
    expect(game.view().taken.card).toBe("🇪🇸");
    expect(game.toJSON()).toEqual(VERSION_1);
  });

  it("restores any moment of a game, and one move fewer restores the moment before", () => {
    const hides = fc.array(fc.boolean(), { maxLength: 40, size: "max" });
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 4 }), hides, (seed, players, steps) => {
        const random = seeded(seed);
        const game = new MemoryGame(dealBoard(2, 3, random), players);
        const bot = createBot("forgetful:1", game.view(), random);
        let before = game.view();
        for (const hide of steps) {
          if (game.finished) break;
          bot.see(game.flip(bot.choose()));
          const saved = game.toJSON();
          const undone = MemoryGame.from({ ...saved, moves: saved.moves.slice(0, -1) });
          expect(undone.view()).toStrictEqual(before);
          before = game.view();
          if (hide) game.hideMiss();
          expect(reloaded(game).view()).toStrictEqual(game.view());
          assert.deepStrictEqual(reloaded(game), game);
        }
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it("keeps apart neighbours that would join into one character", () => {
    const board = new Memory(1, 4);
    [..."🇪🇸🇪🇸"].forEach((card, c) => board.set([0, c], card));
    expect(reloaded(new MemoryGame(board)).flip([0, 1]).card).toBe("🇸");
  });

  it("shares nothing with the game", () => {
    const game = MemoryGame.from(VERSION_1);
    const saved = game.toJSON();
    saved.deal[0][0] = "Z";
    saved.moves[0][0] = 2;
    game.view().taken.positions[0][0] = 0;
    expect(game.toJSON()).toEqual(VERSION_1);
  });

  it.each([null, undefined, {}, [], JSON.stringify(VERSION_1)])("is not %j", (saved) => {
    expect(() => MemoryGame.from(saved)).toThrow(refusal(TypeError, "no version"));
  });

  it.each([
    ['{"version":2,"deal":null}', RangeError, "it is version 2, and this release reads version 1"],
    ['{"version":"1"}', RangeError, 'it is version "1"'],
    ['{"players":null}', TypeError, "players must be a number"],
    ['{"players":5}', RangeError, "Cannot seat 5 players"],
    ['{"deal":["AA"]}', TypeError, "deal must be an array of rows"],
    ['{"deal":[["A"],["A","B"]]}', TypeError, "rows of one length"],
    ['{"deal":[]}', RangeError, "0x0 board"],
    ['{"deal":[["A",null]]}', TypeError, "Cannot use null as a card"],
    ['{"deal":[["AB","AB"]]}', RangeError, 'Cannot use "AB" as a card'],
    ['{"deal":[["A","B"]]}', RangeError, 'odd number of "A", "B"'],
    ['{"moves":"0,0"}', TypeError, "moves must be an array"],
    ['{"moves":[[0,0],null]}', TypeError, "move 2 of the game: Cannot use null as a position"],
    ['{"moves":[[0,0],[0,0]]}', RangeError, "move 2 of the game: Cannot flip (0, 0)"],
    ['{"moves":[["0",0]]}', RangeError, 'move 1 of the game: Cannot use ("0", 0)'],
    ['{"hidden":"no"}', TypeError, "hidden must be true or false"],
  ])("is refused with %s", (damage, type, message) => {
    const saved = { ...VERSION_1, ...JSON.parse(damage) };
    expect(() => MemoryGame.from(saved)).toThrow(refusal(type, message));
  });
});

describe("test tools", () => {
  const played = (text, players, columns, hide) => {
    const game = new MemoryGame(parseBoard(text), players);
    for (const c of columns) game.flip([0, c]);
    if (hide) game.hideMiss();
    return game;
  };

  it.each([
    ["boards", () => ["AB", "BA", "A*", "A\nB", "AB*", "AB\n**"].map(parseBoard)],
    [
      "games",
      () => [
        played("ABAB", 2, []),
        played("ABBA", 2, []),
        played("ABAB", 3, []),
        played("ABAB", 2, [0]),
        played("ABAB", 2, [1]),
        played("ABAB", 2, [0, 1]),
        played("ABAB", 2, [0, 1], true),
      ],
    ],
  ])("tell %s apart, and find those built alike equal", (_, build) => {
    const comparisons = [
      assert.deepStrictEqual,
      (a, b) => expect(a).toEqual(b),
      (a, b) => expect(a).toStrictEqual(b),
    ];
    for (const compare of comparisons)
      for (const [i, a] of build().entries())
        for (const [j, b] of build().entries()) {
          if (i === j) compare(a, b);
          else
            expect(() => compare(a, b)).toThrow(
              expect.objectContaining({ name: "AssertionError" }),
            );
        }
  });
});
