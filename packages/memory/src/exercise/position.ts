import { valueText } from "../value-text.js";

/** A row and a column, each counted from 0 at the top left. */
export type Position = readonly [f: number, c: number];

export interface Dimensions {
  readonly nfils: number;
  readonly ncols: number;
}

/** The most cells that are ever laid out one by one. A `Memory` alone may be any size. */
const MOST_CELLS_LAID_OUT = 10_000;

/** Making a key costs more than the rest of a call, so those of a board up to 20x20 are kept. */
const KEPT_SIDE = 20;
const keptKeys: string[] = [];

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

/** Checks a position, and writes it as `"f,c"`, since a `Map` would compare arrays by identity. */
export function keyOf(board: Dimensions, pos: Position): string {
  checkPosition(board, pos);
  if (pos[0] >= KEPT_SIDE || pos[1] >= KEPT_SIDE) return pos.join();
  return (keptKeys[pos[0] * KEPT_SIDE + pos[1]] ??= pos.join());
}

/** The positions that have these keys, by rows. */
export function positionsOf(keys: Iterable<string>): Position[] {
  const positions = Array.from(keys, (key) => key.split(",").map(Number) as [number, number]);
  return positions.sort((p, q) => p[0] - q[0] || p[1] - q[1]);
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
