import { findStart, SquareTable, type Row, type TableOptions } from "@tapete/geometry/table";
import { Head, type Candidate } from "./head.js";
import { batches, withUnixLineEnds, type Chunks } from "./rows.js";

/** A CSV file whose header has been found. */
export interface OpenTable {
  readonly table: SquareTable;
  /** The header, or the first square if there is none. */
  readonly start: Candidate;
  /** Its rows, a chunk's worth at a time. */
  readonly batches: AsyncIterable<readonly Row[]>;
}

/** Finds the table in a CSV file, unless it is blank. A fault in the file is a `RangeError`. */
export async function openTable(
  text: Chunks,
  options: TableOptions,
): Promise<OpenTable | undefined> {
  const head = new Head(withUnixLineEnds(text));
  const start = await findStart(head.candidates());
  if (start === undefined) return undefined;
  const { separator, line } = start;
  const table = new SquareTable(start, { ...options, separator });
  return { table, start, batches: batches(head.textFrom(start), separator, line) };
}
