import { deepStrictEqual, notDeepStrictEqual } from "node:assert";
import * as array from "@tapete/card-adt/array";
import * as linked from "@tapete/card-adt/linked";
import { storageOf } from "@tapete/card-adt/storage";
import { describe, expect, it } from "vitest";
import { deal, FREE_PASCAL } from "../../test/deals.js";
import { formatCard, formatDeck, iniciaBaraja, parseDeck, Solitario } from "../index.js";

function trace(game) {
  const steps = [];
  while (!game.finished) {
    const { card, action } = game.step();
    steps.push(`${formatCard(card)} ${action} ${game.examined} ${game.stacked}`);
  }
  return steps;
}

describe("Solitario", () => {
  it("stacks the next card of a suit, requeues any other, and counts every step", () => {
    expect(trace(new Solitario(parseDeck("2o 1c 1o"), array))).toEqual([
      "2o requeued 1 0",
      "1c stacked 2 1",
      "1o stacked 3 2",
      "2o stacked 4 3",
    ]);
  });

  it.each(FREE_PASCAL)("plays seed $seed alike on both units and in Pascal", (row) => {
    const steps = trace(new Solitario(deal(row.seed), array));
    expect(steps).toHaveLength(row.examined);
    expect(trace(new Solitario(deal(row.seed), linked))).toEqual(steps);
  });

  it.each([
    ["an ordered deck", 48, iniciaBaraja()],
    ["a reversed deck", 312, iniciaBaraja().reverse()],
    ["a suit with disorder 8", 13, parseDeck("3o 5o 2o 1o 4o")],
  ])("finishes %s after %i cards", (_, examined, baraja) => {
    expect(new Solitario(baraja, array).finish()).toBe(examined);
  });

  it("keeps the cards in the injected queue and four distinct stacks", () => {
    const made = [];
    const keep = (container) => (made.push(container), container);
    const game = new Solitario(parseDeck("1o 2b 2o 1b"), {
      createStack: () => keep(new linked.LinkedStack()),
      createQueue: () => keep(new linked.LinkedQueue()),
    });
    const contents = () => made.map((container) => formatDeck([...container]));
    game.step();
    game.step();
    expect(contents()).toEqual(["1o", "", "", "", "2o 1b 2b"]);
    game.finish();
    expect(contents()).toEqual(["2o 1o", "", "", "2b 1b", ""]);
  });

  it("gives a plain snapshot that does not disturb the game", () => {
    const [ace, three, two] = parseDeck("1c 3c 2c");
    const game = new Solitario([ace, three, two], array);
    game.step();
    game.step();
    expect(JSON.parse(JSON.stringify(game.snapshot()))).toEqual({
      queue: [two, three],
      tops: [null, ace, null, null],
      examined: 2,
      stacked: 1,
      finished: false,
    });
    expect(String(game)).toBe(
      "Queue: 2c 3c\nPiles: oros: --  copas: 1c  espadas: --  bastos: --\nExamined: 2  Stacked: 1",
    );
    expect(game.finish()).toBe(4);
  });

  it("is read without turning the ring", () => {
    const cola = new array.ArrayQueue();
    const game = new Solitario(deal(1), { ...array, createQueue: () => cola });
    game.step();
    expect(formatDeck(game.snapshot().queue)).toMatch(/^12b 12e .* 9c$/);
    expect(String(game)).toContain("Queue: 12b 12e");
    expect(storageOf(cola).numbers).toEqual({ Ini: 1, Fin: 0 });
  });

  it.each([
    ["no iterator", () => undefined],
    ["an iterator over its free slots", (items) => () => [undefined, ...items].values()],
    ["an iterator over cards that have left", (items) => () => [deal(7)[0], ...items].values()],
  ])("reads a queue with %s through its primitives", (_, iteratorOver) => {
    const items = [];
    const cola = {
      enqueue: (card) => items.push(card) > 0,
      dequeue: () => items.shift(),
      isEmpty: () => items.length === 0,
      [Symbol.iterator]: iteratorOver(items),
    };
    const game = new Solitario(deal(1), { ...array, createQueue: () => cola });
    expect(game.snapshot().queue).toEqual(deal(1));
    expect(game.finish()).toBe(194);
  });

  it("equals a game of the same deal and moves, and no other", () => {
    const at = (seed, moves) =>
      Solitario.from({ version: 1, deal: formatDeck(deal(seed)), moves }, array);
    deepStrictEqual(at(1, 5), at(1, 5));
    expect(at(1, 5)).toStrictEqual(at(1, 5));
    for (const other of [at(7, 5), at(1, 6)]) {
      notDeepStrictEqual(at(1, 5), other);
      expect(at(1, 5)).not.toEqual(other);
      expect(at(1, 5)).not.toStrictEqual(other);
    }
  });

  it("has no default containers", () => {
    expect(() => new Solitario(deal(1))).toThrow(TypeError);
    expect(() => new Solitario(deal(1))).toThrow("give an object with createStack and createQueue");
  });

  it.each(["createQueue", "createStack"])("names a missing %s", (name) => {
    expect(() => new Solitario(deal(1), { ...array, [name]: undefined })).toThrow(
      `Cannot play without ${name}:`,
    );
  });

  it("refuses a step after the end", () => {
    const game = new Solitario(parseDeck("1o"), array);
    game.finish();
    expect(() => game.step()).toThrow(RangeError);
    expect(() => game.step()).toThrow(new RangeError("Cannot step: the game has finished"));
    expect(game.examined).toBe(1);
  });

  it.each([
    [[{ palo: 1, numero: 2 }], RangeError, "1o is missing"],
    [[{ palo: 5, numero: 1 }], TypeError, "{ palo: 5, numero: 1 } is not a card"],
    [[null], TypeError, "null is not a card"],
  ])("refuses the deck %j", (baraja, type, message) => {
    expect(() => new Solitario(baraja, array)).toThrow(type);
    expect(() => new Solitario(baraja, array)).toThrow(message);
  });
});
