import { finite } from "./finite.js";

/** Anything with coordinates, such as a {@link Punt2D} or a mouse event. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point of the plane. Its coordinates can be changed, but only to finite numbers. */
export class Punt2D implements Point {
  #x: number;
  #y: number;

  constructor(x: number, y: number) {
    this.#x = finite("x", x);
    this.#y = finite("y", y);
  }

  get x(): number {
    return this.#x;
  }

  set x(x: number) {
    this.#x = finite("x", x);
  }

  get y(): number {
    return this.#y;
  }

  set y(y: number) {
    this.#y = finite("y", y);
  }

  /** As in `Punt2D(3, 4)`. */
  toString(): string {
    return `Punt2D(${this.#x}, ${this.#y})`;
  }

  /** The coordinates, which `JSON.stringify` would not find behind their accessors. */
  toJSON(): Point {
    return { x: this.#x, y: this.#y };
  }

  /** @internal What Node's `console.log` prints. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toString();
  }
}
