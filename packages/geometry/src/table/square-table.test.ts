import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { refusal } from "../../test/refusal.js";
import { Punt2D, Quadrat, QuadratDibuix } from "../index.js";
import { findStart, SquareTable } from "./index.js";

const rowsOf = (text) => text.split("\n").map((row, i) => ({ cells: row.split(";"), line: i + 1 }));

function keeps(text, options) {
  const [row] = rowsOf(text);
  return new SquareTable(row, options).read(row) !== undefined;
}

describe("a table of rows already split", () => {
  it("gives no square for its title, its header or a blank row", async () => {
    const rows = rowsOf("Quadrats\n;;\nsize;y;x;colour\n3;2;1,5;#ff0000\n;");
    const start = await findStart(rows);
    const plain = new SquareTable(start);
    const square = new Quadrat(new Punt2D(1.5, 2), 3);
    expect(rows.map((row) => plain.read(row))).toStrictEqual([
      undefined,
      undefined,
      undefined,
      square,
      undefined,
    ]);
    expect(new SquareTable(start, { colors: true }).read(rows[3])).toStrictEqual(
      new QuadratDibuix(square.vertex, 3, [255, 0, 0], false),
    );
  });

  it("has no start when blank", async () => {
    expect(await findStart(rowsOf(";;\n "))).toBeUndefined();
  });

  it("is refused with a RangeError that names the line", async () => {
    const rows = rowsOf("x;y;costat\n1;2;3");
    await expect(findStart(rows)).rejects.toEqual(refusal(RangeError, "line 1: the header has no"));
    expect(() => new SquareTable(rows[0])).toThrow(refusal(RangeError, "no column mida"));
    expect(() => keeps("1;a;3", {})).toThrow(refusal(RangeError, 'line 1, column y: "a" is not'));
  });

  it("refuses a decimal mark that it does not know", () => {
    expect(() => keeps("0;0;1", { decimal: "." })).toThrow(refusal(RangeError, 'Cannot use "."'));
  });

  it.each([NaN, Infinity, "", "2,5", "0x10", "1e-400", null])("refuses the area %s", (area) => {
    expect(() => keeps("0;0;1", { area })).toThrow(refusal(RangeError, "Cannot select with area"));
  });

  it.each([
    ["0.5;0;1\n1.234;1.500;1,200", ["1.2340", "1.500", "1200"]],
    ["0,5;0;1\n1,234; -1.500 ;2e1", ["1,234", "-1500", "2e1"]],
  ])("excerpts the last row of %j so that it reads the same alone", (text, cells) => {
    const rows = rowsOf(text);
    const table = new SquareTable(rows[0], { separator: ";" });
    const [, square] = rows.map((row) => table.read(row));
    const excerpt = { cells: table.excerpt(rows[1]), line: 1 };
    expect(excerpt.cells).toEqual(cells);
    expect(new SquareTable(excerpt, { separator: ";" }).read(excerpt)).toStrictEqual(square);
  });
});

describe("ties", () => {
  it.each([
    ["0;0;0.1", { area: 0.01 }, false],
    ["0;0;0.10000000000000000001", { area: 0.01 }, true],
    ["0;0;1e-200", { area: 0 }, true],
    ["0;0;1e200", { area: 1e308 }, true],
    ["0;0;0e999999999", { area: "0e-999999999" }, false],
    ["0.7;0;0.1", { point: { x: 0.8, y: 0 } }, true],
    ["0,5;0,7;0,1", { point: { x: ".6", y: "+8E-1" } }, true],
    ["0.1;0;0.2", { point: { x: "0.30000000000000004", y: 0 } }, false],
    ["9007199254740993;0;0", { point: { x: "9007199254740992", y: 0 } }, false],
    ["-1e300;0;1e300", { point: { x: 1e-300, y: 0 } }, false],
    ["1e308;0;1e308", { point: { x: 1.5e308, y: 0 } }, true],
  ])("in %s with %j: %s", (row, options, isKept) => {
    expect(keeps(row, options)).toBe(isKept);
  });

  it("fall as they do in whole numbers, at any scale", () => {
    const whole = (min) => fc.bigInt({ min, max: 10n ** 20n });
    const nudge = fc.bigInt({ min: -1n, max: 1n });
    fc.assert(
      fc.property(
        whole(-(10n ** 20n)),
        whole(1n),
        nudge,
        fc.integer({ min: -150, max: 130 }),
        (x, side, by, power) => {
          const row = `${x}e${power};0;${side}e${power}`;
          const at = (n) => ({ point: { x: `${n}e${power}`, y: 0 } });
          expect(keeps(row, at(x + by))).toBe(by >= 0n);
          expect(keeps(row, at(x + side + by))).toBe(by <= 0n);
          expect(keeps(row, { area: `${side * side + by}e${2 * power}` })).toBe(by < 0n);
        },
      ),
      { seed: 5, numRuns: 2000 },
    );
  });
});
