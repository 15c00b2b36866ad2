import { describe, expect, it } from "vitest";
import { refusal } from "../test/refusal.js";
import { Punt2D, Quadrat, QuadratDibuix, toSvg } from "./index.js";

const square = (x, y, mida) => new Quadrat(new Punt2D(x, y), mida);
const rectangles = (quadrats) => toSvg(quadrats).match(/<rect.*/g);

describe("toSvg", () => {
  it("fits the view with y up, and fills or outlines in each square's colour", () => {
    const low = new QuadratDibuix(new Punt2D(-1, -1), 1, [255, 0, 8], true);
    const high = new QuadratDibuix(new Punt2D(3, 0), 2, [0, 128, 0], false);
    const svg = toSvg(new Set([low, high]));
    expect(svg).toContain('viewBox="0 0 620 320"');
    expect(svg.match(/<rect.*/g)).toEqual([
      '<rect x="10" y="210" width="100" height="100" fill="#ff0008" stroke="#ff0008"><title>Quadrat(Punt2D(-1, -1), 1)</title></rect>',
      '<rect x="410" y="10" width="200" height="200" fill="none" stroke="#008000"><title>Quadrat(Punt2D(3, 0), 2)</title></rect>',
    ]);
  });

  it.each([square(1e12, -1e12, 1), square(0, 0, 1e-300)])("fills the view with %s", (quadrat) => {
    expect(rectangles([quadrat])[0]).toContain(
      'x="10" y="10" width="600" height="600" fill="none"',
    );
  });

  it("draws nothing, and a square of side 0, in a valid view", () => {
    expect(toSvg([])).toContain('viewBox="0 0 20 20"');
    expect(rectangles([square(5, 5, 0)])[0]).toContain('x="10" y="10" width="0.01"');
  });

  it("keeps a subclass's text form as text", () => {
    const named = Object.assign(square(0, 0, 1), { toString: () => "<b> & co" });
    expect(toSvg([named])).toContain("<title>&#60;b&#62; &#38; co</title>");
  });

  it("refuses an invalid colour and a span that overflows", () => {
    const invalid = new QuadratDibuix(new Punt2D(0, 0), 1, [0, 300, 0], true);
    expect(() => toSvg([invalid])).toThrow(
      refusal(RangeError, "Quadrat(Punt2D(0, 0), 1): its colour [0,300,0]"),
    );
    expect(() => toSvg([square(1e308, 0, 1e308)])).toThrow(refusal(RangeError, "span more than"));
  });
});
