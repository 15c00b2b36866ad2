import { statSync, type Stats } from "node:fs";
import { writeFile } from "node:fs/promises";
import { toSvg, type Quadrat } from "@tapete/geometry";
import writeFileAtomic from "write-file-atomic";
import { UsageError } from "../errors.js";
import { fileError } from "../files.js";
import { grouped, write } from "../terminal/output.js";
import type { DecimalMark } from "./numbers.js";
import { readSquares } from "./read-squares.js";

export interface DrawOptions {
  readonly output?: string;
  readonly decimal?: DecimalMark;
}

const MOST_SQUARES = 1_000_000;

export async function draw(path: string, { output, decimal }: DrawOptions): Promise<void> {
  const all: Quadrat[] = [];
  await readSquares(path, { decimal, forDrawing: true }, (squares) => {
    for (const square of squares) all.push(square);
    if (all.length > MOST_SQUARES) {
      throw new UsageError(
        `Cannot draw more than ${grouped(MOST_SQUARES)} squares: split the file`,
      );
    }
  });
  // That is what a failed export leaves, and its blank picture would replace a good one.
  if (all.length === 0)
    throw new UsageError("The input has no squares, so there is nothing to draw");
  const svg = toSvg(all);
  if (output === undefined || output === "-") return write(svg);

  try {
    await save(output, svg, path === "-" ? undefined : statSync(path));
  } catch (error) {
    throw fileError("write", output, error);
  }
}

async function save(output: string, svg: string, input: Stats | undefined): Promise<void> {
  const existing = statSync(output, { throwIfNoEntry: false });
  // An atomic write renames over its target, which would replace a device or a pipe.
  if (existing && !existing.isFile()) return writeFile(output, svg);
  if (existing && existing.ino === input?.ino && existing.dev === input.dev) {
    throw new Error("it is the input file. Choose another --output");
  }
  return writeFileAtomic(output, svg);
}
