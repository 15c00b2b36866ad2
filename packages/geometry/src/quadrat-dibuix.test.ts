import { describe, expect, it } from "vitest";
import { refusal } from "../test/refusal.js";
import { Punt2D, Quadrat, QuadratDibuix } from "./index.js";

const coloured = (color) => new QuadratDibuix(new Punt2D(0, 0), 10, color, true);

describe("QuadratDibuix", () => {
  it("inherits teDins and toString, while Quadrat gains no colorValid", () => {
    const q = coloured([1, 2, 3]);
    expect(q.teDins).toBe(Quadrat.prototype.teDins);
    expect(q.teDins(new Punt2D(5, 5))).toBe(true);
    expect(String(q)).toBe("Quadrat(Punt2D(0, 0), 10)");
    expect(() => new Quadrat(q.vertex, 1).colorValid()).toThrow(
      refusal(TypeError, "colorValid is not a function"),
    );
  });

  it.each([
    [[0, 0, 0], true],
    [[255, 255, 255], true],
    [[0, 127.5, 255], true],
    [[-1, 0, 0], false],
    [[0, 256, 0], false],
    [[0, 0, NaN], false],
    [[0, 0, "9"], false],
    [[0, 0], false],
    [Array(3), false],
    [undefined, false],
  ])("takes the colour %j, whose validity is %s", (color, valid) => {
    expect(coloured(color).colorValid()).toBe(valid);
    const q = coloured([1, 2, 3]);
    q.color = color;
    expect(q.copy().colorValid()).toBe(valid);
  });

  it("leaves the caller's colour alone", () => {
    const red = [255, 0, 0];
    coloured(red).color[0] = 1;
    expect(red).toEqual([255, 0, 0]);
  });

  it.each([true, false])("is not restored from a ple of %s with no colour", (ple) => {
    expect(() => Quadrat.from({ vertex: { x: 0, y: 0 }, mida: 1, ple })).toThrow(
      refusal(TypeError, "it has ple, so it needs a color too"),
    );
  });

  it("copies to a QuadratDibuix with its own point and colour", () => {
    const original = coloured([1, 2, 3]);
    const copy = original.copy();
    original.vertex.x = 66;
    original.color[0] = 99;
    original.ple = false;
    expect(copy).toBeInstanceOf(QuadratDibuix);
    expect(JSON.stringify(copy)).toBe(
      '{"vertex":{"x":0,"y":0},"mida":10,"color":[1,2,3],"ple":true}',
    );
  });
});
