import type { TableOptions } from "@tapete/geometry/table";
import { openTable, type OpenTable } from "@tapete/input/csv";
import { UsageError } from "../errors.js";
import { streamText } from "../files.js";

/** Hands a CSV file to `use`, unless it is blank. */
export function readTable(
  path: string,
  options: TableOptions,
  use: (file: OpenTable) => Promise<void>,
): Promise<void> {
  return readCsv(path, async (text) => {
    const file = await openTable(text, options);
    if (file) await use(file);
  });
}

/** Hands a file's text to `read`. A `RangeError` on the way is a fault in the file. */
export async function readCsv<T>(
  path: string,
  read: (text: AsyncIterable<string>) => Promise<T>,
): Promise<T> {
  try {
    return await read(streamText(path));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UsageError(`${path === "-" ? "standard input" : path}: ${error.message}`);
  }
}
