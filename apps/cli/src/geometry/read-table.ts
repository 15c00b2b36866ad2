import { findStart, SquareTable, type Row, type TableOptions } from "@tapete/geometry/table";
import { UsageError } from "../errors.js";
import { streamText } from "../files.js";
import { batches, withUnixLineEnds } from "./csv.js";
import { Head, type Candidate } from "./head.js";

/** A CSV file whose header has been found. */
export interface OpenTable {
  readonly table: SquareTable;
  /** The header, or the first square if there is none. */
  readonly start: Candidate;
  /** Its rows, a chunk's worth at a time. */
  readonly batches: AsyncIterable<readonly Row[]>;
}

/** Hands a CSV file to `use`, unless it is blank. A `RangeError` on the way is a fault in the file. */
export async function readTable(
  path: string,
  options: TableOptions,
  use: (file: OpenTable) => Promise<void>,
): Promise<void> {
  try {
    const head = new Head(withUnixLineEnds(streamText(path)));
    const start = await findStart(head.candidates());
    if (start === undefined) return;
    const { separator, line } = start;
    const table = new SquareTable(start, { ...options, separator });
    await use({ table, start, batches: batches(head.textFrom(start), separator, line) });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UsageError(`${path === "-" ? "standard input" : path}: ${error.message}`);
  }
}
