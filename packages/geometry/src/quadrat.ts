import { finite } from "./finite.js";
import { Punt2D, type Point } from "./punt2d.js";

/** A square with its sides parallel to the axes. */
export class Quadrat {
  #vertex: Punt2D;
  #mida: number;

  /** Keeps `vertex` itself, not a copy: moving that point moves the square. */
  constructor(vertex: Punt2D, mida: number) {
    this.#vertex = checkedVertex(vertex);
    this.#mida = checkedSide(mida);
  }

  /** The corner with the least x and y. */
  get vertex(): Punt2D {
    return this.#vertex;
  }

  set vertex(vertex: Punt2D) {
    this.#vertex = checkedVertex(vertex);
  }

  /** The length of a side: a finite number, 0 or more. */
  get mida(): number {
    return this.#mida;
  }

  set mida(mida: number) {
    this.#mida = checkedSide(mida);
  }

  /** The side squared. */
  get area(): number {
    return this.#mida * this.#mida;
  }

  /** Whether a point is inside or on the border, in plain floating point with no tolerance. */
  teDins({ x, y }: Point): boolean {
    if (typeof x !== "number" || typeof y !== "number") {
      throw new TypeError(`Cannot place (${x}, ${y}): a point needs the numbers x and y`);
    }
    const { x: left, y: bottom } = this.#vertex;
    return left <= x && x <= left + this.#mida && bottom <= y && y <= bottom + this.#mida;
  }

  /** A square of the same class with a vertex of its own. */
  copy(): this {
    const vertex = new Punt2D(this.#vertex.x, this.#vertex.y);
    // A subclass's constructor may take any arguments, so only this one runs, on its behalf.
    const copy = Reflect.construct(Quadrat, [vertex, this.#mida], this.constructor) as this;
    return Object.assign(copy, this);
  }

  /** As in `Quadrat(Punt2D(3, 4), 5)`. */
  toString(): string {
    return `Quadrat(${this.#vertex.toString()}, ${this.#mida})`;
  }

  /** The attributes, a subclass's too. `JSON.stringify` would not find ours behind their accessors. */
  toJSON(): { vertex: Point; mida: number } {
    return { vertex: this.#vertex.toJSON(), mida: this.#mida, ...(this as object) };
  }

  /** @internal What Node's `console.log` prints. */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.toString();
  }
}

function checkedVertex(vertex: Punt2D): Punt2D {
  if (vertex instanceof Punt2D) return vertex;
  throw new TypeError(`Cannot set vertex to ${JSON.stringify(vertex)}: it must be a Punt2D`);
}

function checkedSide(mida: number): number {
  if (finite("mida", mida) >= 0) return mida;
  throw new RangeError(`Cannot set mida to ${mida}: a side cannot be negative`);
}
