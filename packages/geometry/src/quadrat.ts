import { checkedJson, checkedSide, checkedVertex, checkPoint } from "./checks.js";
import { clone } from "./clone.js";
import { INSPECT, MIDA, VERTEX } from "./keys.js";
import { Punt2D, type Point } from "./punt2d.js";

/** Red, green and blue. */
export type Color = [red: number, green: number, blue: number];

/** A square with its sides parallel to the axes. */
export class Quadrat {
  /** @internal */
  private [VERTEX]: Punt2D;
  /** @internal */
  private [MIDA]: number;

  /** Keeps `vertex` itself, not a copy: moving that point moves the square. */
  constructor(vertex: Punt2D, mida: number) {
    this[VERTEX] = checkedVertex(vertex);
    this[MIDA] = checkedSide(mida);
  }

  /** The corner with the least x and y. */
  get vertex(): Punt2D {
    return this[VERTEX];
  }

  set vertex(vertex: Punt2D) {
    this[VERTEX] = checkedVertex(vertex);
  }

  /** The length of a side: a finite number, 0 or more. */
  get mida(): number {
    return this[MIDA];
  }

  set mida(mida: number) {
    this[MIDA] = checkedSide(mida);
  }

  /** Whether a point is inside or on the border, in plain floating point with no tolerance. */
  teDins({ x, y }: Point): boolean {
    checkPoint(x, y);
    const { x: left, y: bottom } = this[VERTEX];
    return left <= x && x <= left + this[MIDA] && bottom <= y && y <= bottom + this[MIDA];
  }

  /** As in `Quadrat(Punt2D(3, 4), 5)`. */
  toString(): string {
    return `Quadrat(${this[VERTEX].toString()}, ${this[MIDA]})`;
  }

  /** A square of the same class with a vertex of its own. */
  copy(): this {
    const copy = clone(this);
    copy[VERTEX] = new Punt2D(this[VERTEX].x, this[VERTEX].y);
    return copy;
  }

  // The exercise ends here. The rest measures, saves, restores and logs a square.

  /** The side squared. */
  get area(): number {
    return this[MIDA] * this[MIDA];
  }

  /** The attributes, a subclass's too. `JSON.stringify` would not find ours behind their accessors. */
  toJSON(): { vertex: Point; mida: number } {
    const { [VERTEX]: vertex, [MIDA]: mida, ...added } = this;
    return { vertex: vertex.toJSON(), mida, ...added };
  }

  /**
   * Restores what `toJSON()` gave, as a `QuadratDibuix` if it has `color`.
   * Throws a `TypeError` or a `RangeError` for anything that is not a square.
   */
  static from(json: unknown): Quadrat {
    const { vertex, mida, color, ple } = checkedJson(json);
    const corner = new Punt2D(vertex.x, vertex.y);
    if (color === undefined) return new Quadrat(corner, mida);
    return new QuadratDibuix(corner, mida, color as Color, ple ?? false);
  }

  /** @internal */
  [INSPECT](): string {
    return this.toString();
  }
}

// It shares this file because `Quadrat.from` makes one, and two files would import each other.

/** A square that also says how to draw it. */
export class QuadratDibuix extends Quadrat {
  /** Any colour can be stored: {@link colorValid} tells whether it can be drawn. */
  color: Color;
  /** Whether the square is filled with its colour, or only outlined. */
  ple: boolean;

  /** Keeps `vertex` itself, and a copy of `color`. */
  constructor(vertex: Punt2D, mida: number, color: Readonly<Color>, ple: boolean) {
    super(vertex, mida);
    this.color = copyOf(color);
    this.ple = ple;
  }

  /** Whether the colour is three numbers, each from 0 to 255 inclusive. */
  colorValid(): boolean {
    return (
      Array.isArray(this.color) &&
      this.color.length === 3 &&
      [...this.color].every((level) => typeof level === "number" && level >= 0 && level <= 255)
    );
  }

  /** A square of the same class with a vertex and a colour of its own. */
  override copy(): this {
    const copy = super.copy();
    copy.color = copyOf(this.color);
    return copy;
  }

  // The exercise ends here.

  /** The attributes, with the colour and the fill. */
  override toJSON(): { vertex: Point; mida: number; color: Color; ple: boolean } {
    return { ...super.toJSON(), color: this.color, ple: this.ple };
  }

  /** @internal The exercise's `toString()` has no colour, but a log should show it. */
  override [INSPECT](): string {
    return `${this.toString()} { color: [${String(this.color)}], ple: ${this.ple} }`;
  }
}

/** Any colour can be stored, even one that is no array. */
function copyOf(color: Readonly<Color>): Color {
  return (Array.isArray(color) ? [...color] : color) as Color;
}
