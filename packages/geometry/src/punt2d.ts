import { finite } from "./finite.js";
import { INSPECT, X, Y } from "./keys.js";

/** Anything with coordinates, such as a {@link Punt2D} or a mouse event. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point of the plane. Its coordinates can be changed, but only to finite numbers. */
export class Punt2D implements Point {
  /** @internal */
  private [X]: number;
  /** @internal */
  private [Y]: number;

  constructor(x: number, y: number) {
    this[X] = finite("x", x);
    this[Y] = finite("y", y);
  }

  get x(): number {
    return this[X];
  }

  set x(x: number) {
    this[X] = finite("x", x);
  }

  get y(): number {
    return this[Y];
  }

  set y(y: number) {
    this[Y] = finite("y", y);
  }

  /** As in `Punt2D(3, 4)`. */
  toString(): string {
    return `Punt2D(${this[X]}, ${this[Y]})`;
  }

  /** The coordinates, which `JSON.stringify` would not find behind their accessors. */
  toJSON(): Point {
    return { x: this[X], y: this[Y] };
  }

  /** @internal */
  [INSPECT](): string {
    return this.toString();
  }
}
