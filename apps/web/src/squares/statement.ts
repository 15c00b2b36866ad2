import { Punt2D, Quadrat, type Point } from "@tapete/geometry";

/** The last two arguments of `selecQuadrats`. */
export interface Query {
  readonly area: number;
  readonly punt: Point;
}

/** The squares in the exercise's example of `selec_quadrats`. */
export const SQUARES = (
  [
    [-4, 8, 10],
    [9, 2, 10],
    [1, 4, 2],
    [5, -2, 16],
    [-27, -5, 2],
    [-6, 4, 9],
    [1, 6, 20],
    [-3, 4, 18],
    [3, 4, 8],
    [6, 1, 12],
    [67, 12, 3],
  ] as const
).map(([x, y, mida]) => new Quadrat(new Punt2D(x, y), mida));

/** The three calls that it makes on them. */
export const QUERIES = [
  { area: 25, punt: { x: 14, y: 7 } },
  { area: 100, punt: { x: 14, y: 12 } },
  { area: 25, punt: { x: 20, y: 20 } },
] as const satisfies Query[];
