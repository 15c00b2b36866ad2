import type { Quadrat } from "@tapete/geometry";
import type { TableOptions } from "@tapete/geometry/table";
import { openTable } from "./open-table.js";
import type { Chunks } from "./rows.js";

/** Every square of a CSV file, in its colour. It refuses a file with none, or with over `most`. */
export async function squaresToDraw(
  text: Chunks,
  most: number,
  decimal?: TableOptions["decimal"],
): Promise<Quadrat[]> {
  const squares: Quadrat[] = [];
  const file = await openTable(text, { decimal, colors: true });
  for await (const rows of file?.batches ?? []) {
    for (const row of rows) {
      const square = file?.table.read(row);
      if (square) squares.push(square);
    }
    if (squares.length > most) {
      throw new RangeError(
        `Cannot draw more than ${most.toLocaleString("en")} squares: split the file`,
      );
    }
  }
  // That is what a failed export leaves, and its blank picture would replace a good one.
  if (squares.length === 0) {
    throw new RangeError("The input has no squares, so there is nothing to draw");
  }
  return squares;
}
