import { looksNumeric } from "./numbers.js";
import { isFilled, refusal, type Row } from "./row.js";

export type Field = "x" | "y" | "mida" | "color" | "ple";

/** A column of ours, and its place in a row. */
export interface Column {
  readonly field: Field;
  readonly index: number;
}

export const REQUIRED = ["x", "y", "mida"] as const;
const ENGLISH = { color: "colour", ple: "fill" } as const;
const MOST_TITLE_LINES = 100;

/**
 * Finds the header under any title, or else the first square of a table that has no header.
 * A line may come several times over, split at each separator that the file may use.
 * Gives `undefined` for a blank table, and rejects with a `RangeError` if it has neither start.
 */
export async function findStart<R extends Row>(
  rows: Iterable<R> | AsyncIterable<R>,
): Promise<R | undefined> {
  const seen: R[] = [];
  const lines = new Set<number>();
  for await (const row of rows) {
    if (!row.cells.some(isFilled)) continue;
    lines.add(row.line);
    if (lines.size > MOST_TITLE_LINES + 1) break;
    if (isHeader(row)) return row;
    seen.push(row);
    if (isAllNumbers(row)) break;
  }
  if (seen.length === 0) return undefined;

  // With no header nothing is skipped as a title: it could be a mistyped header, or a square.
  const first = seen.find((row) => row.line === seen[0]?.line && mayBeSquare(row));
  if (first) return first;
  const missing = seen.map((row) => missingFields(row).length);
  throw noHeader(seen[missing.indexOf(Math.min(...missing))]!);
}

export function isHeader(row: Row): boolean {
  return missingFields(row).length === 0;
}

/** Our columns from left to right, in a table that starts with `start`. */
export function columnsOf(start: Row, withColours: boolean): Column[] {
  if (!isHeader(start)) {
    if (!mayBeSquare(start)) throw noHeader(start);
    return REQUIRED.map((field, index) => ({ field, index }));
  }
  const names = namesOf(start);
  const columns: Column[] = [];
  const add = (field: Field, name: string = field): void => {
    const index = names.indexOf(name);
    if (index !== names.lastIndexOf(name)) {
      const both = name === "mida" ? "mida (or size)" : name;
      throw refusal(start, `the column ${both} is given twice: keep one`);
    }
    if (index !== -1) columns.push({ field, index });
  };
  for (const field of REQUIRED) add(field);
  for (const field of withColours ? (["color", "ple"] as const) : []) {
    add(field, names.includes(field) ? field : ENGLISH[field]);
  }
  return columns.sort((a, b) => a.index - b.index);
}

function namesOf({ cells }: Row): string[] {
  return cells.map((cell) => {
    const visible = cell.replace(/\p{Default_Ignorable_Code_Point}/gu, "");
    const name = visible.trim().toLowerCase();
    return name === "size" ? "mida" : name;
  });
}

function missingFields(row: Row): Field[] {
  const names = namesOf(row);
  return REQUIRED.filter((field) => !names.includes(field));
}

function isAllNumbers({ cells }: Row): boolean {
  const filled = cells.filter(isFilled);
  return filled.length >= REQUIRED.length && filled.every(looksNumeric);
}

function mayBeSquare({ cells }: Row): boolean {
  return (
    cells.length >= REQUIRED.length &&
    cells.filter(isFilled).length <= REQUIRED.length &&
    cells.some(looksNumeric)
  );
}

function noHeader(closest: Row): RangeError {
  const missing = missingFields(closest);
  return refusal(
    closest,
    missing.length < REQUIRED.length
      ? `the header has no column ${missing.join(" or ")}: it needs x, y and mida (or size)`
      : "expected a header that names x, y and mida (or size), or three numbers, " +
          "separated by commas, semicolons or tabs",
  );
}
