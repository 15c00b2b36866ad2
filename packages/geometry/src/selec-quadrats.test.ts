import { describe, expect, it } from "vitest";
import { refusal } from "../test/refusal.js";
import { Punt2D, Quadrat, selecQuadrats } from "./index.js";

// prettier-ignore
const EXAMPLE = [
  [-4, 8, 10], [9, 2, 10], [1, 4, 2], [5, -2, 16], [-27, -5, 2], [-6, 4, 9],
  [1, 6, 20], [-3, 4, 18], [3, 4, 8], [6, 1, 12], [67, 12, 3],
].map(([x, y, mida]) => new Quadrat(new Punt2D(x, y), mida));

describe("selecQuadrats", () => {
  it.each([
    [25, 14, 7, ["Punt2D(9, 2)", "Punt2D(5, -2)", "Punt2D(1, 6)", "Punt2D(-3, 4)", "Punt2D(6, 1)"]],
    [100, 14, 12, ["Punt2D(5, -2)", "Punt2D(1, 6)", "Punt2D(-3, 4)", "Punt2D(6, 1)"]],
    [25, 20, 20, ["Punt2D(1, 6)"]],
  ])("selects the exercise's squares over area %i at (%i, %i)", (area, x, y, vertices) => {
    const selection = selecQuadrats(EXAMPLE.values(), area, new Punt2D(x, y));
    expect(selection[Symbol.iterator]()).toBe(selection);
    expect([...selection]).toEqual(vertices);
  });

  it("pulls from an endless source only what each next() needs", () => {
    let pulled = 0;
    function* growing() {
      for (;;) yield new Quadrat(new Punt2D(-++pulled, 0), pulled);
    }
    const selection = selecQuadrats(growing(), 9, { x: 0, y: 0 });
    expect(pulled).toBe(0);
    expect(selection.next().value).toBe("Punt2D(-4, 0)");
    expect(pulled).toBe(4);
  });

  it("refuses at once an area or a point that is not a number", () => {
    expect(() => selecQuadrats([], NaN, { x: 0, y: 0 })).toThrow(refusal(TypeError, "area NaN"));
    expect(() => selecQuadrats([], 1, [3, 4])).toThrow(
      refusal(TypeError, "point (undefined, undefined)"),
    );
  });
});
