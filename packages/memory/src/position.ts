import { valueText } from "./value-text.js";

/** A row and a column, each counted from 0 at the top left. */
export type Position = readonly [f: number, c: number];

/** A position as a `Map` can hold it, since a `Map` compares arrays by identity. */
export type PositionKey = number | string;

export interface Dimensions {
  readonly nfils: number;
  readonly ncols: number;
}

/** The most cells that are ever laid out one by one. A `Memory` alone may be any size. */
const MOST_CELLS_LAID_OUT = 10_000;

export function samePosition(p: Position, q: Position): boolean {
  return p[0] === q[0] && p[1] === q[1];
}

/** As in `(2, 4)`. */
export function positionText([f, c]: Position): string {
  return `(${valueText(f)}, ${valueText(c)})`;
}

export function isIndex(value: number, length: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < length;
}

export function checkPosition({ nfils, ncols }: Dimensions, pos: Position): void {
  if (!Array.isArray(pos) || pos.length !== 2) {
    throw new TypeError(`Cannot use ${valueText(pos)} as a position: give [row, column]`);
  }
  if (!isIndex(pos[0], nfils) || !isIndex(pos[1], ncols)) {
    throw new RangeError(
      `Cannot use ${positionText(pos)}: the board has rows 0 to ${nfils - 1} ` +
        `and columns 0 to ${ncols - 1}`,
    );
  }
}

/** Checks that a position is on a board, and gives its cell's number, counted by rows. */
export function keyOf(board: Dimensions, pos: Position): PositionKey {
  checkPosition(board, pos);
  const cell = pos[0] * board.ncols + pos[1];
  // Past 2^53 neighbours would round to one number, so there the key is text, which is slower.
  return Number.isSafeInteger(cell) ? cell : pos.join();
}

/** The position that has a key. */
export function positionOf({ ncols }: Pick<Dimensions, "ncols">, key: PositionKey): Position {
  if (typeof key === "number") return [Math.floor(key / ncols), key % ncols];
  return key.split(",").map(Number) as [number, number];
}

/** Visits every position by rows, and keeps the results in that shape. */
export function mapCells<T>({ nfils, ncols }: Dimensions, visit: (position: Position) => T): T[][] {
  if (nfils * ncols > MOST_CELLS_LAID_OUT) {
    throw new RangeError(
      `Cannot lay out ${nfils}x${ncols} cells: the limit is ${MOST_CELLS_LAID_OUT}`,
    );
  }
  const rows: T[][] = [];
  for (let f = 0; f < nfils; f++) {
    const row: T[] = [];
    for (let c = 0; c < ncols; c++) row.push(visit([f, c]));
    rows.push(row);
  }
  return rows;
}
