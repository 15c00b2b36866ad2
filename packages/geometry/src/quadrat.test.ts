import { deepStrictEqual, notDeepStrictEqual } from "node:assert";
import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { refusal } from "../test/refusal.js";
import { Punt2D, Quadrat, QuadratDibuix } from "./index.js";

describe("the exercise's examples", () => {
  it("prints a square", () => {
    const q = new Quadrat(new Punt2D(3, 4), 5);
    expect(String(q)).toBe("Quadrat(Punt2D(3, 4), 5)");
    expect(inspect([q, q.vertex])).toBe("[ Quadrat(Punt2D(3, 4), 5), Punt2D(3, 4) ]");
    expect(q.area).toBe(25);
  });

  it("tells what is inside", () => {
    const q = new Quadrat(new Punt2D(0, 0), 10);
    expect(q.teDins(new Punt2D(5, 5))).toBe(true);
    expect(q.teDins(new Punt2D(-1, -1))).toBe(false);
  });

  it("sees one square through two names", () => {
    const q1 = new Quadrat(new Punt2D(0, 0), 1);
    const q2 = q1;
    q1.mida = 4;
    expect(String(q2)).toBe("Quadrat(Punt2D(0, 0), 4)");
  });

  it("shares an assigned vertex, but not an assigned side", () => {
    const q1 = new Quadrat(new Punt2D(1, 1), 2);
    const q2 = new Quadrat(new Punt2D(0, 0), 1);
    q2.mida = q1.mida;
    q2.vertex = q1.vertex;
    q1.mida = 7;
    q1.vertex.x = 66;
    expect(String(q2)).toBe("Quadrat(Punt2D(66, 1), 2)");
  });

  it("shares nothing with a copy", () => {
    const vertex = new Punt2D(1, 1);
    const q1 = new Quadrat(vertex, 2);
    const q2 = q1.copy();
    q1.mida = 7;
    vertex.y = 66;
    expect([q1, q2].join()).toBe("Quadrat(Punt2D(1, 66), 7),Quadrat(Punt2D(1, 1), 2)");
  });
});

describe("Quadrat", () => {
  it("has its whole border inside and nothing beyond it", () => {
    const q = new Quadrat(new Punt2D(1, 10), 2);
    for (const x of [0.999, 1, 2, 3, 3.001]) {
      for (const y of [9.999, 10, 11, 12, 12.001]) {
        expect(q.teDins({ x, y })).toBe(Number.isInteger(x) && Number.isInteger(y));
      }
    }
  });

  it("refuses a point that has no coordinates", () => {
    expect(() => new Quadrat(new Punt2D(0, 0), 9).teDins([3, 4])).toThrow(
      refusal(TypeError, "(undefined, undefined)"),
    );
  });

  it("uses no tolerance", () => {
    expect(new Quadrat(new Punt2D(0.7, 0), 0.1).teDins({ x: 0.8, y: 0 })).toBe(false);
  });

  it("contains its own vertex when its side is 0", () => {
    expect(new Quadrat(new Punt2D(2, 3), 0).teDins({ x: 2, y: 3 })).toBe(true);
  });

  it.each([NaN, Infinity, -Infinity, "3", null, undefined])("refuses %s as a number", (bad) => {
    const type = typeof bad === "number" ? RangeError : TypeError;
    const q = new Quadrat(new Punt2D(1, 2), 3);
    expect(() => new Punt2D(bad, 0)).toThrow(refusal(type, `Cannot set x to ${bad}`));
    expect(() => new Punt2D(0, bad)).toThrow(refusal(type, `Cannot set y to ${bad}`));
    expect(() => new Quadrat(q.vertex, bad)).toThrow(refusal(type, `Cannot set mida to ${bad}`));
    expect(() => (q.vertex.x = bad)).toThrow(refusal(type, `Cannot set x to ${bad}`));
    expect(() => (q.vertex.y = bad)).toThrow(refusal(type, `Cannot set y to ${bad}`));
    expect(() => (q.mida = bad)).toThrow(refusal(type, `Cannot set mida to ${bad}`));
    expect(String(q)).toBe("Quadrat(Punt2D(1, 2), 3)");
  });

  it("refuses a negative side and a vertex that is no Punt2D", () => {
    const q = new Quadrat(new Punt2D(1, 2), 3);
    expect(() => new Quadrat(q.vertex, -1)).toThrow(refusal(RangeError, "Cannot set mida to -1"));
    expect(() => (q.mida = -0.5)).toThrow(refusal(RangeError, "Cannot set mida to -0.5"));
    expect(() => (q.vertex = { x: 0, y: 0 })).toThrow(
      refusal(TypeError, '{"x":0,"y":0}: it must be a Punt2D'),
    );
    expect(String(q)).toBe("Quadrat(Punt2D(1, 2), 3)");
  });

  it("copies a user's subclass as that class", () => {
    class Named extends Quadrat {
      constructor(name) {
        super(new Punt2D(0, 0), name.length);
        this.name = name;
      }
    }
    const copy = new Named("pati").copy();
    expect(copy).toBeInstanceOf(Named);
    expect(copy.toJSON()).toStrictEqual({ vertex: { x: 0, y: 0 }, mida: 4, name: "pati" });
  });
});

it("console.log shows the colour and the fill of a QuadratDibuix", () => {
  expect(inspect(new QuadratDibuix(new Punt2D(3, 4), 5, [255, 128, 0], true))).toBe(
    "Quadrat(Punt2D(3, 4), 5) { color: [255,128,0], ple: true }",
  );
});

it("leaves every field name to a subclass", () => {
  class Own extends Quadrat {
    _mida = "its own";
    _vertex = "these too";
  }
  expect(String(new Own(new Punt2D(3, 4), 5))).toBe("Quadrat(Punt2D(3, 4), 5)");
});

describe("test tools", () => {
  class Named extends Quadrat {
    name = "pati";
  }
  const point = (n) => new Punt2D(n, 0);

  it.each([
    ["x", point],
    ["y", (n) => new Punt2D(0, n)],
    ["vertex", (n) => new Quadrat(point(n), 1)],
    ["mida", (n) => new Quadrat(point(0), n)],
    ["an assigned mida", (n) => Object.assign(new Quadrat(point(0), 9), { mida: n })],
    ["a copy's mida", (n) => new Quadrat(point(0), n).copy()],
    ["a subclass's mida", (n) => new Named(point(0), n)],
    ["color", (n) => new QuadratDibuix(point(0), 1, [n, 0, 0], true)],
  ])("compare by %s", (_, make) => {
    deepStrictEqual(make(1), make(1));
    notDeepStrictEqual(make(1), make(2));
    expect(make(1)).toStrictEqual(make(1));
    expect(make(1)).not.toStrictEqual(make(2));
    expect(make(1)).not.toEqual(make(2));
  });

  it("find a copy equal, until either one changes", () => {
    const original = new Named(point(1), 2);
    const copy = original.copy();
    expect(copy).toStrictEqual(original);
    copy.vertex.x = 5;
    expect(copy).not.toEqual(original);
    expect(() => (copy.mida = -1)).toThrow(RangeError);
  });
});
