import type { TableOptions } from "@tapete/geometry/table";
import { write } from "@tapete/terminal";
import { UsageError } from "../errors.js";
import { csvHeader, csvLine } from "./csv-output.js";
import { readTable } from "./read-table.js";

export interface SelectOptions extends Pick<TableOptions, "area" | "point" | "decimal"> {
  readonly csv?: boolean;
}

export async function select(path: string, { csv, ...options }: SelectOptions): Promise<void> {
  if (options.area === undefined && options.point === undefined) {
    throw new UsageError("Say which squares to keep: give --area, --point or both");
  }
  await readTable(path, options, async ({ table, start, batches }) => {
    const { separator } = start;
    if (csv) await write(csvHeader({ ...start, cells: table.header }, separator));
    for await (const rows of batches) {
      let lines = "";
      try {
        for (const row of rows) {
          const square = table.read(row);
          if (square === undefined) continue;
          lines += csv
            ? csvLine({ ...row, cells: table.excerpt(row) }, separator)
            : `${square.vertex.toString()}\n`;
        }
      } finally {
        // Even before an error, so that what is printed does not depend on where a chunk ends.
        await write(lines);
      }
    }
  });
}
