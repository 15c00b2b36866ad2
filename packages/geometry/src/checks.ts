import { finite } from "./finite.js";
import { Punt2D, type Point } from "./punt2d.js";

interface SquareJson {
  readonly vertex: Point;
  readonly mida: number;
  readonly color?: unknown;
  readonly ple?: boolean;
}

export function checkedVertex(vertex: Punt2D): Punt2D {
  if (vertex instanceof Punt2D) return vertex;
  throw new TypeError(`Cannot set vertex to ${JSON.stringify(vertex)}: it must be a Punt2D`);
}

export function checkedSide(mida: number): number {
  if (finite("mida", mida) >= 0) return mida;
  throw new RangeError(`Cannot set mida to ${mida}: a side cannot be negative`);
}

export function checkPoint(x: number, y: number): void {
  if (typeof x === "number" && typeof y === "number") return;
  throw new TypeError(`Cannot place (${x}, ${y}): a point needs the numbers x and y`);
}

/** Comparing with anything but numbers would quietly select nothing. */
export function checkSelection(area: number, { x, y }: Point): void {
  if ([area, x, y].every((value) => typeof value === "number" && !Number.isNaN(value))) return;
  throw new TypeError(
    `Cannot select with area ${area} and point (${x}, ${y}): each must be a number`,
  );
}

/** Checks the shape. The constructors check the numbers, and any colour can be stored. */
export function checkedJson(json: unknown): SquareJson {
  const fault = faultIn(json ?? {});
  if (fault === undefined) return json as SquareJson;
  throw new TypeError(`Cannot use ${JSON.stringify(json)} as a square: ${fault}`);
}

function faultIn({ vertex, color, ple }: Partial<SquareJson>): string | undefined {
  if (!vertex) return "it must be an object with vertex and mida";
  if (ple === undefined) return undefined;
  if (typeof ple !== "boolean") return "ple must be true or false";
  return color === undefined ? "it has ple, so it needs a color too" : undefined;
}
