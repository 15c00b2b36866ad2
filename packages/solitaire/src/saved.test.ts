import { readFileSync } from "node:fs";
import * as array from "@tapete/card-adt/array";
import * as linked from "@tapete/card-adt/linked";
import { describe, expect, it } from "vitest";
import { deal } from "../test/deals.js";
import { parseDeck, Solitario } from "./index.js";

const SAVED = { version: 1, deal: "2o 1c 1o", moves: 2 };

describe("a saved game", () => {
  // Users have such files, so this one is never rewritten.
  it("of version 1 is restored for good", () => {
    const file = new URL("../test/saved-version-1.json", import.meta.url);
    const game = Solitario.from(JSON.parse(readFileSync(file, "utf8")), linked);
    expect(String(game).split("\n")).toEqual([
      "Queue: 9o 10o 12o 5e 11b 11e 8b 8e 6e 4b 5c 10b 11c 7b 6c 10c 6b 5b 4c 8o 10e 9e 12c 7e 6o 8c 9c 12b 12e 9b 11o 7c 7o",
      "Piles: oros: 5o  copas: 3c  espadas: 4e  bastos: 3b",
      "Examined: 100  Stacked: 15",
    ]);
    expect(game.finish()).toBe(194);
  });

  it("is restored at every move, on other containers, and undone by one move fewer", () => {
    const game = new Solitario(deal(7), array);
    while (!game.finished) {
      const before = game.snapshot();
      game.step();
      const saved = JSON.parse(JSON.stringify(game));
      expect(Solitario.from(saved, linked).snapshot()).toEqual(game.snapshot());
      expect(Solitario.from({ ...saved, moves: saved.moves - 1 }, array).snapshot()).toEqual(
        before,
      );
    }
    expect(game.examined).toBe(190);
  });

  it("keeps its deal when the array that was dealt changes", () => {
    const baraja = parseDeck(SAVED.deal);
    const game = new Solitario(baraja, array);
    baraja.reverse();
    expect(game.toJSON()).toStrictEqual({ ...SAVED, moves: 0 });
  });

  it("may have no cards", () => {
    expect(Solitario.from(new Solitario([], array).toJSON(), array).finished).toBe(true);
  });

  it.each([
    [null, TypeError, "the data is null"],
    [JSON.stringify(SAVED), TypeError, "the data is of type string, and must be an object"],
    [{}, TypeError, "version is missing"],
    [{ ...SAVED, version: "1" }, TypeError, "version is of type string"],
    [{ ...SAVED, version: 0 }, RangeError, "version is 0"],
    [{ version: 2 }, RangeError, "version 2 needs a later @tapete/solitaire"],
    [{ ...SAVED, deal: [["A", "A"]] }, TypeError, "deal is of type array"],
    [{ ...SAVED, deal: "2o 1c" }, RangeError, "1o is missing"],
    [{ ...SAVED, deal: "1o 1o" }, RangeError, "1o is repeated"],
    [{ ...SAVED, deal: "1o 2x" }, RangeError, "is not a card"],
    [{ ...SAVED, moves: "2" }, TypeError, "moves is of type string"],
    [{ ...SAVED, moves: -1 }, RangeError, "moves is -1"],
    [{ ...SAVED, moves: 1.5 }, RangeError, "moves is 1.5"],
    [{ ...SAVED, moves: 5 }, RangeError, "it has 5 moves, but its deal ends after 4"],
    [{ ...SAVED, moves: 1e15 }, RangeError, "its deal ends after 4"],
  ])("is refused by cause: %j", (saved, type, message) => {
    expect(() => Solitario.from(saved, array)).toThrow(type);
    expect(() => Solitario.from(saved, array)).toThrow(message);
  });
});
