import { Punt2D, Quadrat, QuadratDibuix, type Color } from "@tapete/geometry";
import { messageOf } from "../errors.js";
import { LineError, type Batch } from "./csv.js";
import type { Layout } from "./header.js";
import { readColor, readFilled } from "./looks.js";
import { NumberReader, type DecimalMark } from "./numbers.js";

export interface ReadOptions {
  readonly decimal?: DecimalMark;
  /** Whether to read `color` and `ple` too. Otherwise they are ignored like any other column. */
  readonly forDrawing?: boolean;
}

const LONGEST_QUOTE = 40;

/** Turns one file's rows, in order, into squares. */
export class RowReader {
  readonly #layout: Layout;
  readonly #numbers: NumberReader;
  readonly #forDrawing: boolean;
  #headerAhead: boolean;

  constructor(layout: Layout, { decimal, forDrawing = false }: ReadOptions) {
    this.#layout = layout;
    this.#numbers = new NumberReader(layout.separator, decimal);
    this.#forDrawing = forDrawing;
    this.#headerAhead = layout.hasHeader;
  }

  *squares(batch: Batch): Iterable<Quadrat> {
    for (let index = 0; index < batch.rows.length; index++) {
      if (this.#headerAhead) this.#headerAhead = false;
      else if (batch.rows[index]!.some(isFilled)) yield this.#square(batch, index);
    }
  }

  #square({ rows, lineOf }: Batch, index: number): Quadrat {
    const row = rows[index]!;
    const { fields, separator } = this.#layout;
    if (row.length > fields.length && row.slice(fields.length).some(isFilled)) {
      throw new LineError(
        lineOf(index),
        `${quoted(row.slice(fields.length).find(isFilled)!)} is beyond the last of ` +
          `${fields.length} columns${separator === "," ? ". Is a decimal comma unquoted?" : ""}`,
      );
    }

    let x = 0;
    let y = 0;
    let mida = 0;
    let color: Color | undefined;
    let ple = false;
    // From left to right, as a person reads: an earlier cell may settle the decimal mark.
    for (let column = 0; column < fields.length; column++) {
      const field = fields[column];
      if (field === undefined) continue;
      const cell = row[column] ?? "";
      try {
        if (field === "x") x = this.#numbers.read(cell);
        else if (field === "y") y = this.#numbers.read(cell);
        else if (field === "mida") mida = checkedSide(this.#numbers.read(cell));
        else if (this.#forDrawing && field === "color") color = readColor(cell.trim());
        else if (this.#forDrawing && field === "ple") ple = readFilled(cell.trim());
      } catch (error) {
        throw new LineError(lineOf(index), `${quoted(cell.trim())} ${messageOf(error)}`, field);
      }
    }

    const vertex = new Punt2D(x, y);
    if (!this.#forDrawing) return new Quadrat(vertex, mida);
    return new QuadratDibuix(vertex, mida, color ?? readColor(""), ple);
  }
}

function isFilled(cell: string): boolean {
  return cell.trim() !== "";
}

/** `Quadrat` would refuse it too, but could not say where it stands in the file. */
function checkedSide(mida: number): number {
  if (mida < 0) throw new RangeError("is negative, which a side cannot be");
  return mida;
}

function quoted(cell: string): string {
  if (cell === "") return "an empty cell";
  return `"${cell.length > LONGEST_QUOTE ? `${cell.slice(0, LONGEST_QUOTE)}…` : cell}"`;
}
