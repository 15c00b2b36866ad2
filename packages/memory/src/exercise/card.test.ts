import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { Memory, MemoryGame } from "../index.js";
import { characters } from "./card.js";

it("splits long text as the segmenter splits it whole", () => {
  const parts = fc.constantFrom(
    "A",
    "\u0300",
    "🇪",
    "👍",
    "🏽",
    "\u200d",
    "👩",
    "ᄀ",
    "ᅡ",
    "\ufe0f",
  );
  fc.assert(
    fc.property(fc.string({ unit: parts, minLength: 300, maxLength: 600 }), (text) => {
      const whole = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
      expect(characters(text)).toEqual(whole);
    }),
    { seed: 1, numRuns: 100 },
  );
});

it("never hands the segmenter a long line, on which it takes quadratic time", () => {
  const segment = vi.spyOn(Intl.Segmenter.prototype, "segment");
  expect(characters("A".repeat(65536))).toHaveLength(65536);
  expect(Math.max(...segment.mock.calls.map(([text]) => text.length))).toBeLessThan(1000);
  segment.mockRestore();
});

it.each(["A", "\u0300"])(
  "refuses ten million of %j, as a card or a row, without splitting them",
  (unit) => {
    const text = `A${unit.repeat(1e7)}`;
    const saved = { version: 1, players: 1, deal: [[text, text]], moves: [], hidden: false };
    const segment = vi.spyOn(Intl.Segmenter.prototype, "segment");
    expect(() => MemoryGame.from(saved)).toThrow("it must be one visible character");
    expect(() => new Memory(1, 2).omplir(text, 0)).toThrow("is too long for 2 columns");
    expect(segment).not.toHaveBeenCalled();
    segment.mockRestore();
  },
);
