import { finite } from "./finite.js";

/** Anything with coordinates, such as a {@link Punt2D} or a mouse event. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point of the plane. Its coordinates can be changed, but only to finite numbers. */
export class Punt2D implements Point {
  // These are not #private, so that a test's deep comparison can tell two points apart.
  /** @internal */
  private _x: number;
  /** @internal */
  private _y: number;

  constructor(x: number, y: number) {
    this._x = finite("x", x);
    this._y = finite("y", y);
  }

  get x(): number {
    return this._x;
  }

  set x(x: number) {
    this._x = finite("x", x);
  }

  get y(): number {
    return this._y;
  }

  set y(y: number) {
    this._y = finite("y", y);
  }

  /** As in `Punt2D(3, 4)`. */
  toString(): string {
    return `Punt2D(${this._x}, ${this._y})`;
  }

  /** The coordinates, which `JSON.stringify` would not find behind their accessors. */
  toJSON(): Point {
    return { x: this._x, y: this._y };
  }

  /** @internal What Node's `console.log` prints. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toString();
  }
}
