import { toSvg, type Quadrat } from "@tapete/geometry";
import type { TableOptions } from "@tapete/geometry/table";
import { refusalsAsUsage, UsageError } from "../errors.js";
import { grouped, write } from "../terminal/output.js";
import { checkOutput, savePicture } from "./picture-file.js";
import { readTable } from "./read-table.js";

export interface DrawOptions extends Pick<TableOptions, "decimal"> {
  readonly output?: string;
}

const MOST_SQUARES = 1_000_000;

export async function draw(path: string, { output = "-", decimal }: DrawOptions): Promise<void> {
  if (output !== "-") checkOutput(output, path);
  const squares: Quadrat[] = [];
  await readTable(path, { decimal, colors: true }, async ({ table, batches }) => {
    for await (const rows of batches) {
      for (const row of rows) {
        const square = table.read(row);
        if (square) squares.push(square);
      }
      if (squares.length > MOST_SQUARES) {
        throw new UsageError(
          `Cannot draw more than ${grouped(MOST_SQUARES)} squares: split the file`,
        );
      }
    }
  });
  // That is what a failed export leaves, and its blank picture would replace a good one.
  if (squares.length === 0) {
    throw new UsageError("The input has no squares, so there is nothing to draw");
  }
  const svg = refusalsAsUsage(() => toSvg(squares));
  await (output === "-" ? write(svg) : savePicture(output, svg));
}
