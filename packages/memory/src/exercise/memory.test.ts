import { describe, expect, it } from "vitest";
import { refusal } from "../../test/refusal.js";
import { Memory, parseBoard } from "../index.js";

describe("Memory", () => {
  it("replays the exercise's example", () => {
    const m = new Memory(4, 6);
    expect([m.nfils, m.ncols, m.size]).toEqual([4, 6, 0]);
    expect(String(m)).toBe("******\n******\n******\n******");

    [..."ABCCAH"].forEach((card, c) => m.set([0, c], card));
    m.set([2, 4], "D");
    expect([m.size, m.get([2, 4]), m.get([2, 3])]).toEqual([7, "D", "*"]);
    expect(String(m)).toBe("ABCCAH\n******\n****D*\n******");
    m.set([2, 4], "*");
    expect(m.size).toBe(6);

    m.omplir("BADAEC", 1);
    m.omplir("HDCFFE", 2);
    m.omplir("FGAAGF", 3);
    expect([String(m), m.size]).toEqual(["ABCCAH\nBADAEC\nHDCFFE\nFGAAGF", 24]);

    expect(m.capgira([0, 0], [3, 4])).toBeUndefined();
    expect(m.capgira([2, 1], [1, 2])).toBeUndefined();
    expect([String(m), m.size]).toEqual(["ABCCAH\nBA*AEC\nH*CFFE\nFGAAGF", 22]);
  });

  it("empties cells with * in omplir", () => {
    const m = parseBoard("ABC");
    m.omplir("*Z*", 0);
    expect([String(m), m.size]).toEqual(["*Z*", 1]);
  });

  it("keeps neighbours apart on the largest board, and refuses to print it", () => {
    const last = Number.MAX_SAFE_INTEGER - 1;
    const m = new Memory(last + 1, last + 1);
    m.set([last, last], "A");
    m.set([last, last - 1], "B");
    expect([m.get([last, last]), m.get([last, last - 1]), m.size]).toEqual(["A", "B", 2]);
    expect(() => String(m)).toThrow(refusal(RangeError, "the limit is 10000"));
  });

  it("takes one character as a person sees it, however it is spelt", () => {
    const m = new Memory(1, 6);
    m.omplir("🐶🇪🇸a\u0300👨‍👩‍👧*️⃣\u00e0", 0);
    expect([m.size, m.get([0, 1])]).toEqual([6, "🇪🇸"]);
    m.capgira([0, 2], [0, 5]);
    expect(m.size).toBe(4);
  });

  it("writes its cards as JSON by rows, at any size", () => {
    const last = Number.MAX_SAFE_INTEGER - 1;
    const m = new Memory(last + 1, last + 1);
    const cards = [
      [[0, last], "A"],
      [[1, 0], "B"],
      [[1, 1], "C"],
      [[last, 2], "🐶"],
    ];
    for (const [position, card] of cards.toReversed()) m.set(position, card);
    expect(JSON.parse(JSON.stringify(m))).toEqual({ nfils: last + 1, ncols: last + 1, cards });
    expect(Memory.from(m.toJSON())).toStrictEqual(m);
  });

  it.each([
    ["get", [0, 1], "Cannot use 0 as a position: give [row, column]"],
    ["get", ["0,1"], 'Cannot use "0,1" as a position'],
    ["set", [[0, 0], 7], "Cannot use 7 as a card"],
    ["set", [[0, 0], ["A"]], 'Cannot use ["A"] as a card'],
    ["omplir", [["A", "B"], 0], '["A", "B"] is not a string'],
  ])("refuses %s of %j for its type", (method, args, message) => {
    expect(() => parseBoard("AB")[method](...args)).toThrow(refusal(TypeError, message));
  });

  it("has a read-only size", () => {
    expect(() => (new Memory(1, 1).nfils = 2)).toThrow(TypeError);
  });

  it.each([0, -1, 1.5, NaN, 2 ** 53])("refuses %s rows or columns", (length) => {
    expect(() => new Memory(length, 1)).toThrow(
      refusal(RangeError, `Cannot make a ${length}x1 board`),
    );
    expect(() => new Memory(1, length)).toThrow(
      refusal(RangeError, `Cannot make a 1x${length} board`),
    );
  });

  it.each([
    ["get", [[2, 0]], "Cannot use (2, 0): the board has rows 0 to 1 and columns 0 to 2"],
    ["get", [["0", 1]], 'Cannot use ("0", 1)'],
    ["set", [[0, -1], "A"], "Cannot use (0, -1)"],
    ["set", [[0.5, 0], "*"], "Cannot use (0.5, 0)"],
    ["set", [[0, 0], "AB"], 'Cannot use "AB" as a card'],
    ["set", [[0, 0], ""], 'Cannot use "" as a card'],
    ["set", [[0, 0], "\ufeff"], 'Cannot use "\\u{feff}" as a card'],
    ["omplir", ["XYZ", "1"], 'Cannot fill row "1"'],
    ["omplir", ["XY", 1], 'Cannot fill row 1: "XY" has 2 cards, the board has 3 columns'],
    ["omplir", ["XYZ", 2], "Cannot fill row 2"],
    ["omplir", ["XY\x1b", 0], "one visible character"],
    ["omplir", ["X Y", 0], "one visible character"],
    [
      "capgira",
      [
        [0, 0],
        [0, 0],
      ],
      "Cannot flip (0, 0) twice",
    ],
    [
      "capgira",
      [
        [0, 2],
        [1, 2],
      ],
      "Cannot flip (0, 2): there is no card there",
    ],
    [
      "capgira",
      [
        [0, 0],
        [0, 3],
      ],
      "Cannot use (0, 3)",
    ],
  ])("refuses %s of %j and stays as it was", (method, args, message) => {
    const m = parseBoard("AB*\nBA*");
    expect(() => m[method](...args)).toThrow(refusal(RangeError, message));
    expect(String(m)).toBe("AB*\nBA*");
  });
});

describe("Memory.from", () => {
  it("restores a board from its JSON, and ignores other fields", () => {
    const board = parseBoard("A*🐶\n*A*");
    expect(Memory.from({ ...JSON.parse(JSON.stringify(board)), note: 1 })).toStrictEqual(board);
  });

  it.each([[null], ['{"nfils":1}'], [[]]])("refuses %j, which is not a board", (json) => {
    expect(() => Memory.from(json)).toThrow(refusal(TypeError, "Cannot restore the board"));
  });

  it.each([
    ['{"nfils":"1"}', TypeError, "the numbers nfils and ncols"],
    ['{"ncols":0}', RangeError, "Cannot make a 1x0 board"],
    ['{"cards":"AA"}', TypeError, "an array of cards"],
    ['{"cards":[null]}', TypeError, "null is not [position, card]"],
    ['{"cards":[[0,0,"A"]]}', TypeError, '[0, 0, "A"] is not [position, card]'],
    ['{"cards":[["0,0","A"]]}', TypeError, 'Cannot use "0,0" as a position'],
    ['{"cards":[[[0,2],"A"]]}', RangeError, "Cannot use (0, 2)"],
    ['{"cards":[[[0,0],7]]}', TypeError, "Cannot use 7 as a card"],
    ['{"cards":[[[0,0],"AB"]]}', RangeError, 'Cannot use "AB" as a card'],
    ['{"cards":[[[0,0],"*"]]}', RangeError, "* at [0, 0] is not a card"],
    ['{"cards":[[[0,1],"A"],[[0,1],"B"]]}', RangeError, "[0, 1] is given twice"],
  ])("refuses a board with %s", (damage, type, message) => {
    const json = { nfils: 1, ncols: 2, cards: [], ...JSON.parse(damage) };
    expect(() => Memory.from(json)).toThrow(refusal(type, message));
  });
});
