import * as array from "@tapete/card-adt/array";
import * as linked from "@tapete/card-adt/linked";
import { describe, expect, it } from "vitest";
import { deal } from "../test/deals.js";
import { encolaBaraja, formatDeck, muestraColaCartas, parseDeck } from "./index.js";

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

  it("gives up on a queue that never empties", () => {
    const endless = { isEmpty: () => false, dequeue: () => parseDeck("1o")[0] };
    expect(() => muestraColaCartas(endless)).toThrow("The queue duplicates cards");
  });
});
