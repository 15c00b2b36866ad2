import { describe, expect, it } from "vitest";
import { deal, FREE_PASCAL } from "../../test/deals.js";
import { formatDeck, iniciaBaraja, mezclarBaraja } from "../index.js";

describe("iniciaBaraja", () => {
  it("orders by suit, then by number", () => {
    expect(formatDeck(iniciaBaraja({ suits: 2, ranks: 3 }))).toBe("1o 2o 3o 1c 2c 3c");
    expect(iniciaBaraja()).toHaveLength(48);
    expect(iniciaBaraja().at(-1)).toEqual({ palo: 4, numero: 12 });
  });

  it.each([
    [{ suits: 0 }, "0 suits"],
    [{ suits: 5 }, "5 suits"],
    [{ ranks: 13 }, "13 ranks"],
    [{ ranks: 1.5 }, "1.5 ranks"],
  ])("refuses %j", (size, message) => {
    expect(() => iniciaBaraja(size)).toThrow(RangeError);
    expect(() => iniciaBaraja(size)).toThrow(message);
  });
});

describe("mezclarBaraja", () => {
  it.each(FREE_PASCAL)("deals seed $seed as Free Pascal does", ({ seed, begins }) => {
    expect(formatDeck(deal(seed).slice(0, 8))).toBe(begins);
  });

  it("makes each order equally often over every sequence of draws", () => {
    // Twelve evenly spaced draws split exactly into 4, 3 and 2 choices.
    const orders = new Map();
    for (let sequence = 0; sequence < 12 ** 3; sequence++) {
      const draws = [1, 12, 144].map((unit) => ((Math.floor(sequence / unit) % 12) + 0.5) / 12);
      const baraja = iniciaBaraja({ suits: 1, ranks: 4 });
      mezclarBaraja(baraja, () => draws.pop());
      orders.set(formatDeck(baraja), (orders.get(formatDeck(baraja)) ?? 0) + 1);
    }
    expect([...orders.values()]).toEqual(Array(24).fill(72));
  });

  it.each([1, -0.1, NaN])("refuses a draw of %s and loses no card", (draw) => {
    const baraja = iniciaBaraja();
    expect(() => mezclarBaraja(baraja, () => draw)).toThrow(RangeError);
    expect(() => mezclarBaraja(baraja, () => draw)).toThrow(`random() gave ${draw}`);
    expect(baraja).toEqual(iniciaBaraja());
  });
});
