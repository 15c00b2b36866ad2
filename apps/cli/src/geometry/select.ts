import { selecQuadrats, type Point } from "@tapete/geometry";
import { write } from "../terminal/output.js";
import type { DecimalMark } from "./numbers.js";
import { readSquares } from "./read-squares.js";

export interface SelectOptions {
  readonly area: number;
  readonly point: Point;
  readonly decimal?: DecimalMark;
}

export async function select(path: string, { area, point, decimal }: SelectOptions): Promise<void> {
  await readSquares(path, { decimal }, async (squares) => {
    let lines = "";
    try {
      for (const vertex of selecQuadrats(squares, area, point)) lines += `${vertex}\n`;
    } finally {
      // Even before an error, so that what is printed does not depend on where a chunk ends.
      await write(lines);
    }
  });
}
