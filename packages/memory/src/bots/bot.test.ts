import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { refusal } from "../../test/refusal.js";
import { seeded } from "../../test/seeded.js";
import { createBot, dealBoard, MemoryGame, parseBoard } from "../index.js";
import { playOut } from "./simulate.js";

/** Every row of `n` pairs, up to the names of the symbols. */
function* deals(n, row = "", open = [], used = 0) {
  if (row.length === 2 * n) yield row;
  const fresh = "ABCDE"[used];
  if (used < n) yield* deals(n, row + fresh, [...open, fresh], used + 1);
  for (const card of open)
    yield* deals(
      n,
      row + card,
      open.filter((c) => c !== card),
      used,
    );
}

/** The column that a bot picks after watching some flips. It takes the first unknown card. */
function choiceAfter(kind, row, columns) {
  const game = new MemoryGame(parseBoard(row));
  const bot = createBot(kind, game.view(), () => 0);
  for (const c of columns) bot.see(game.flip([0, c]));
  return bot.choose()[1];
}

describe("perfect, alone", () => {
  it.each([
    [2, 8, 3],
    [3, 13, 3],
    [4, 622, 105],
    [5, 793, 105],
  ])("takes, over every deal of %i pairs, a mean of %i/%i turns", (n, numerator, denominator) => {
    const turns = [...deals(n)].map((row) => playOut(parseBoard(row), ["perfect"], () => 0).turns);
    expect(turns.reduce((sum, each) => sum + each) * denominator).toBe(numerator * turns.length);
    expect(Math.max(...turns)).toBe(2 * n - 1);
  });
});

describe("a bot's recall", () => {
  const ROW = "ABCDEFGHHGFEDCBA";
  const eightSeen = [0, 1, 2, 3, 4, 5, 6, 7];

  it.each([
    ["forgetful", "C", 2],
    ["forgetful", "B", 8],
    ["forgetful:7", "B", 1],
    ["forgetful:7", "A", 8],
    ["perfect", "A", 0],
    ["random", "G", 8],
  ])("%s, having seen A to H, answers a second %s with column %i", (kind, card, column) => {
    expect(choiceAfter(kind, ROW, [...eightSeen, ROW.lastIndexOf(card)])).toBe(column);
  });

  it("takes a pair that another player has given away", () => {
    expect(ROW[choiceAfter("perfect", ROW, [0, 1, 2, 14])]).toBe("B");
  });

  it("starts from the cards that are face up when it joins", () => {
    const game = new MemoryGame(parseBoard("ABCCBA"));
    for (const c of [0, 1]) game.flip([0, c]);
    const bot = createBot("perfect", game.view());
    bot.see(game.flip([0, 4]));
    expect(bot.choose()).toEqual([0, 1]);
  });
});

describe.each(["random", "forgetful:2", "perfect"])("%s, shown flips again", (kind) => {
  /** Plays a game in which, after each flip, `again` picks the flips to show once more. */
  function movesWhen(seed, again) {
    const random = seeded(seed);
    const game = new MemoryGame(dealBoard(2, 4, random), 1);
    const bot = createBot(kind, game.view(), random);
    const flips = [];
    while (!game.finished) {
      flips.push(game.flip(bot.choose()));
      for (const flip of [flips.at(-1), ...again(flips)]) bot.see(flip);
    }
    return flips;
  }
  const seeds = [...Array(20).keys()];

  it("plays the same game when shown each one twice", () => {
    for (const seed of seeds)
      expect(movesWhen(seed, (flips) => flips.slice(-1))).toEqual(movesWhen(seed, () => []));
  });

  it.each([
    ["the last two", (flips) => flips.slice(-2)],
    ["all", (flips) => flips],
  ])("still clears the table when shown %s again", (_, again) => {
    for (const seed of seeds)
      expect(movesWhen(seed, again).filter(({ outcome }) => outcome === "match")).toHaveLength(4);
  });
});

describe("expert", () => {
  it("flips a known card where perfect flips an unseen one", () => {
    // Eight pairs and four known cards call for move 1.
    const flips = [0, 1, 2, 3, 4];
    expect(choiceAfter("expert", "ABCDEFGHHGFEDCBA", flips)).toBe(0);
    expect(choiceAfter("perfect", "ABCDEFGHHGFEDCBA", flips)).toBe(5);
  });

  it.each([
    [1, dealBoard(4, 6, seeded(1))],
    [3, dealBoard(4, 6, seeded(1))],
    [2, parseBoard("ABCCAH\nBADAEC\nHDCFFE\nFGAAGF")],
  ])("plays as perfect outside its model, with %i at the table", (players, board) => {
    for (let seed = 0; seed < 20; seed++) {
      const end = (kind) => playOut(board, Array(players).fill(kind), seeded(seed));
      expect(end("expert")).toEqual(end("perfect"));
    }
  });
});

describe("any bots", () => {
  it("clear any legal board", () => {
    const kinds = ["random", "forgetful", "forgetful:1", "perfect", "expert"];
    const rows = fc
      .array(fc.constantFrom(..."ABCDEFGH*"), { maxLength: 9 })
      .map((half) => ["Z", "Z", ...half, ...half])
      .chain((cards) => fc.shuffledSubarray(cards, { minLength: cards.length }));
    const players = fc.array(fc.constantFrom(...kinds), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(rows, players, fc.nat(), (row, seats, seed) => {
        const board = parseBoard(row.join(""));
        const { scores } = playOut(board, seats, seeded(seed));
        expect(scores.reduce((sum, score) => sum + score)).toBe(board.size);
      }),
      { seed: 4, numRuns: 500 },
    );
  });

  it.each(["human", "forgetful:", "forgetful:-1", "constructor"])("are not %s", (kind) => {
    const view = new MemoryGame(parseBoard("AA")).view();
    expect(() => createBot(kind, view)).toThrow(refusal(RangeError, `Cannot make a "${kind}" bot`));
  });
});
