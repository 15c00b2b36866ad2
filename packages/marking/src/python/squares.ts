// What the geometry checks share. No example puts a point on a border, where the statement is silent.
import { Punt2D, Quadrat } from "@tapete/geometry";
import { does, gives, type Example } from "./examples.js";

export type Square = readonly [x: number, y: number, mida: number];
export type Point = readonly [x: number, y: number];

export const LOOSELY = { isLoose: true };
export const IMPORTS = does("from punt2D import Punt2D", "from quadrat import Quadrat");

export const square = ([x, y, mida]: Square): Quadrat => new Quadrat(new Punt2D(x, y), mida);
export const tuple = (values: readonly number[]): string => `(${values.join(", ")})`;

/** Our `toString()` is the statement's, which is also how Python makes the square. */
export const make = (at: Square): Example[] => does(`q = ${String(square(at))}`);

export function inside(
  at: Square,
  points: readonly Point[],
  more: Partial<Example> = LOOSELY,
): Example[] {
  return points.map(([x, y]) =>
    gives(`q.té_dins(Punt2D(${x}, ${y}))`, square(at).teDins({ x, y }), more),
  );
}
