import { describe, expect, it, vi } from "vitest";
import { refusal } from "../test/refusal.js";
import { Punt2D, Quadrat, QuadratDibuix, selecQuadrats, toSvg } from "./index.js";

const squaresOf = (library) => [
  new library.Quadrat(new library.Punt2D(0, 0), 4),
  new library.QuadratDibuix(new library.Punt2D(1, -1), 3, [255, 0, 0], true),
];
const SQUARES = squaresOf({ Punt2D, Quadrat, QuadratDibuix });
const throughJson = (value) => JSON.parse(JSON.stringify(value));

vi.resetModules();
const FOREIGN = squaresOf(await import("./index.js"));

describe("Quadrat.from", () => {
  it("restores each class from JSON, and from a second copy of the package", () => {
    expect(FOREIGN[0]).not.toBeInstanceOf(Quadrat);
    expect(throughJson(SQUARES).map(Quadrat.from)).toStrictEqual(SQUARES);
    expect(FOREIGN.map(Quadrat.from)).toStrictEqual(SQUARES);
  });

  it("shares no colour with its source, and outlines when ple is absent", () => {
    const json = { vertex: { x: 0, y: 0 }, mida: 1, color: [1, 2, 3] };
    const restored = Quadrat.from(json);
    json.color[0] = 9;
    expect([restored.color, restored.ple]).toEqual([[1, 2, 3], false]);
  });

  it.each([
    [null, TypeError, "Cannot use null as a square"],
    ['{"mida":1}', TypeError, "an object with vertex and mida"],
    [{ x: 0, y: 0, mida: 1 }, TypeError, "an object with vertex and mida"],
    [{ vertex: [0, 0], mida: 1 }, TypeError, "x to undefined"],
    [{ vertex: { x: 0, y: 0 }, mida: "1" }, TypeError, "mida to 1 (string)"],
    [{ vertex: { x: 0, y: 0 }, mida: -1 }, RangeError, "mida to -1"],
    [{ vertex: { x: 0, y: 0 }, mida: 1, ple: "false" }, TypeError, "ple must be true or false"],
  ])("refuses %j, as selecQuadrats and toSvg do", (json, type, text) => {
    expect(() => Quadrat.from(json)).toThrow(refusal(type, text));
    expect(() => [...selecQuadrats([json], 0, { x: 0, y: 0 })]).toThrow(refusal(type, text));
    expect(() => toSvg([json])).toThrow(refusal(type, text));
  });
});

describe.each([
  ["JSON", throughJson(SQUARES)],
  ["a second copy of the package", FOREIGN],
])("squares from %s", (_, squares) => {
  it("are selected", () => {
    expect([...selecQuadrats(squares, 1, { x: 2, y: 1 })]).toEqual([
      "Punt2D(0, 0)",
      "Punt2D(1, -1)",
    ]);
  });

  it("are drawn in their colours", () => {
    expect(toSvg(squares)).toBe(toSvg(SQUARES));
    expect(toSvg(squares)).toContain('fill="#ff0000"');
  });
});
