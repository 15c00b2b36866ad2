/** A row and a column, each counted from 0 at the top left. */
export type Position = readonly [f: number, c: number];

/** The most cells that are ever laid out one by one. A `Memory` alone may be any size. */
const MOST_CELLS = 10_000;

export function samePosition(p: Position, q: Position): boolean {
  return p[0] === q[0] && p[1] === q[1];
}

/** As in `(2, 4)`. */
export function positionText([f, c]: Position): string {
  return `(${numberText(f)}, ${numberText(c)})`;
}

/** Quotes a string, as a form or a `dataset` gives, so that it does not pass for a number. */
export function numberText(value: number): string {
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** Visits every position by rows, and keeps the results in that shape. */
export function mapCells<T>(
  { nfils, ncols }: { readonly nfils: number; readonly ncols: number },
  visit: (position: Position) => T,
): T[][] {
  if (nfils * ncols > MOST_CELLS) {
    throw new RangeError(`Cannot lay out ${nfils}x${ncols} cells: the limit is ${MOST_CELLS}`);
  }
  const rows: T[][] = [];
  for (let f = 0; f < nfils; f++) {
    const row: T[] = [];
    for (let c = 0; c < ncols; c++) row.push(visit([f, c]));
    rows.push(row);
  }
  return rows;
}
