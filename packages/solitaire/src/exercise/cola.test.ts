import * as array from "@tapete/card-adt/array";
import * as linked from "@tapete/card-adt/linked";
import { storageOf } from "@tapete/card-adt/storage";
import { describe, expect, it } from "vitest";
import { deal } from "../../test/deals.js";
import {
  ContainerError,
  encolaBaraja,
  formatDeck,
  muestraColaCartas,
  parseDeck,
} from "../index.js";

describe("encolaBaraja", () => {
  it("returns false when the deck does not fit", () => {
    expect(encolaBaraja(array.createQueue(47), deal(1))).toBe(false);
  });
});

describe("muestraColaCartas", () => {
  it.each([array, linked])("shows a full queue and keeps its contents and order", (unit) => {
    const cola = unit.createQueue(48);
    expect(muestraColaCartas(cola)).toBe("");
    expect(encolaBaraja(cola, deal(1))).toBe(true);
    expect(muestraColaCartas(cola)).toBe(formatDeck(deal(1)));
    expect([...cola]).toEqual(deal(1));
  });

  it("does not turn a ring", () => {
    const cola = array.createQueue(48);
    encolaBaraja(cola, deal(1));
    muestraColaCartas(cola);
    expect(storageOf(cola).numbers).toEqual({ Ini: 0, Fin: 48 });
  });

  it("names what is not a card, and leaves the queue as it was", () => {
    const items = [...parseDeck("1o"), { palo: 1, numero: 13 }, ...parseDeck("1c")];
    const cola = linked.createQueue(3);
    encolaBaraja(cola, items);
    expect(() => muestraColaCartas(cola)).toThrow(TypeError);
    expect(() => muestraColaCartas(cola)).toThrow("{ palo: 1, numero: 13 } is not a card");
    expect([...cola]).toEqual(items);
  });

  it("gives up on a queue that never empties", () => {
    const [ace] = parseDeck("1o");
    const endless = { enqueue: () => true, isEmpty: () => false, dequeue: () => ace };
    expect(() => muestraColaCartas(endless)).toThrow(ContainerError);
    expect(() => muestraColaCartas(endless)).toThrow("The queue duplicates cards");
  });
});
