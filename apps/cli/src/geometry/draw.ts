import { toSvg } from "@tapete/geometry";
import type { TableOptions } from "@tapete/geometry/table";
import { squaresToDraw } from "@tapete/input/csv";
import { write } from "@tapete/terminal";
import { refusalsAsUsage } from "../errors.js";
import { checkOutput, savePicture } from "./picture-file.js";
import { readCsv } from "./read-table.js";

export interface DrawOptions extends Pick<TableOptions, "decimal"> {
  readonly output?: string;
}

const MOST_SQUARES = 1_000_000;

export async function draw(path: string, { output = "-", decimal }: DrawOptions): Promise<void> {
  if (output !== "-") checkOutput(output, path);
  const squares = await readCsv(path, (text) => squaresToDraw(text, MOST_SQUARES, decimal));
  const svg = refusalsAsUsage(() => toSvg(squares));
  await (output === "-" ? write(svg) : savePicture(output, svg));
}
