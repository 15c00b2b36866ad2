import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { Punt2D, Quadrat } from "./index.js";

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
    expect(() => new Quadrat(new Punt2D(0, 0), 9).teDins([3, 4])).toThrow("(undefined, undefined)");
  });

  it("uses no tolerance", () => {
    expect(new Quadrat(new Punt2D(0.7, 0), 0.1).teDins({ x: 0.8, y: 0 })).toBe(false);
  });

  it("contains its own vertex when its side is 0", () => {
    expect(new Quadrat(new Punt2D(2, 3), 0).teDins({ x: 2, y: 3 })).toBe(true);
  });

  it.each([NaN, Infinity, -Infinity, "3", null, undefined])("refuses %s as a number", (bad) => {
    const q = new Quadrat(new Punt2D(1, 2), 3);
    expect(() => new Punt2D(bad, 0)).toThrow(`Cannot set x to ${bad}`);
    expect(() => new Punt2D(0, bad)).toThrow(`Cannot set y to ${bad}`);
    expect(() => new Quadrat(q.vertex, bad)).toThrow(`Cannot set mida to ${bad}`);
    expect(() => (q.vertex.x = bad)).toThrow(`Cannot set x to ${bad}`);
    expect(() => (q.vertex.y = bad)).toThrow(`Cannot set y to ${bad}`);
    expect(() => (q.mida = bad)).toThrow(typeof bad === "number" ? RangeError : TypeError);
    expect(String(q)).toBe("Quadrat(Punt2D(1, 2), 3)");
  });

  it("refuses a negative side and a vertex that is no Punt2D", () => {
    const q = new Quadrat(new Punt2D(1, 2), 3);
    expect(() => new Quadrat(q.vertex, -1)).toThrow("Cannot set mida to -1");
    expect(() => (q.mida = -0.5)).toThrow("Cannot set mida to -0.5");
    expect(() => (q.vertex = { x: 0, y: 0 })).toThrow('{"x":0,"y":0}: it must be a Punt2D');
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
    expect(copy.toJSON()).toEqual({ vertex: { x: 0, y: 0 }, mida: 4, name: "pati" });
  });
});
