import { describe, expect, it } from "vitest";
import { refusal } from "../../test/refusal.js";
import { seeded } from "../../test/seeded.js";
import { dealBoard, MemoryGame } from "../index.js";

describe("dealBoard", () => {
  it("keeps what a seed deals", () => {
    expect(String(dealBoard(4, 6, seeded(1)))).toMatchInlineSnapshot(`
      "FLILCD
      FAAGDI
      HBGKJC
      HEJKEB"
    `);
  });

  it("keeps the order of its symbols", () => {
    const unshuffled = String(dealBoard(20, 20, () => 0)).replaceAll("\n", "");
    expect([...new Set(unshuffled)].join("")).toBe(
      "ABCDEFGHIJKLMNOPQRSTUVWXYZ🐀🐁🐂🐃🐄🐅🐆🐇🐈🐉🐊🐋🐌🐍" +
        "🐎🐏🐐🐑🐒🐓🐔🐕🐖🐗🐘🐙🐚🐛🐜🐝🐞🐟🐠🐡🐢🐣🐤🐥🐦🐧🐨🐩🐪🐫🐬🐭🐮🐯🐰🐱🐲🐳🐴🐵" +
        "🐶🐷🐸🐹🐺🐻🐼🐽🐾🍅🍆🍇🍈🍉🍊🍋🍌🍍🍎🍏🍐🍑🍒🍓🍔🍕🍖🍗🍘🍙🍚🍛🍜🍝🍞🍟🍠🍡🍢🍣" +
        "🍤🍥🍦🍧🍨🍩🍪🍫🍬🍭🍮🍯🍰🍱🍲🍳🍴🍵🍶🍷🍸🍹🍺🍻🍼🌰🌱🌲🌳🌴🌵🌷🌸🌹🌺🌻🌼🌽🌾🌿" +
        "🍀🍁🍂🍃🍄👑👒👓👔👕👖👗👘👙👚👛👜👝👞👟👠👡👢👣🎀🎁🎂🎃🎄🎅🎆🎇🎈🎉🎊🎋🎌🎍🎎🎏",
    );
  });

  it("has 200 distinct pairs for 20x20", () => {
    const board = dealBoard(20, 20, seeded(1));
    expect([board.size, new MemoryGame(board).view().distinctPairs]).toEqual([400, true]);
  });

  it("makes each arrangement equally often over every sequence of draws", () => {
    const counts = {};
    for (let sequence = 0; sequence < 12 ** 3; sequence++) {
      const draws = [1, 12, 144].map((unit) => ((Math.floor(sequence / unit) % 12) + 0.5) / 12);
      const board = dealBoard(1, 4, () => draws.pop());
      counts[board] = (counts[board] ?? 0) + 1;
    }
    expect(Object.values(counts)).toEqual(Array(6).fill(288));
  });

  it("puts your first symbols where the same draws put the letters", () => {
    const own = dealBoard(2, 2, seeded(1), Object.freeze(["🇪🇸", "🐶", "Z"]));
    const letters = String(dealBoard(2, 2, seeded(1)));
    expect(String(own)).toBe(letters.replaceAll("A", "🇪🇸").replaceAll("B", "🐶"));
  });

  it("deals past 400 cells when given the symbols", () => {
    const symbols = Array.from({ length: 300 }, (_, i) => String.fromCodePoint(0x4e00 + i));
    expect(dealBoard(20, 30, seeded(1), symbols).size).toBe(600);
  });

  it.each([
    [["A"], RangeError, "there are symbols for 2 cells"],
    [["\u00e0", "a\u0300"], RangeError, '"à" is given twice'],
    [["A", "*"], RangeError, "* is an empty cell"],
    [["A", "cat.png"], RangeError, "one visible character"],
    [["A", 2], TypeError, "Cannot use 2 as a card"],
    ["AB", TypeError, "symbols must be an array"],
  ])("refuses the symbols %j", (symbols, type, message) => {
    expect(() => dealBoard(2, 2, seeded(1), symbols)).toThrow(refusal(type, message));
  });

  it("refuses an odd board, a larger one and a bad generator", () => {
    expect(() => dealBoard(3, 3)).toThrow(refusal(RangeError, "even number of cells"));
    expect(() => dealBoard(20, 21)).toThrow(refusal(RangeError, "symbols for 400 cells"));
    expect(() => dealBoard(2, 2, () => 1)).toThrow(refusal(RangeError, "random() gave 1"));
  });
});
