import { Punt2D } from "../punt2d.js";
import { Quadrat, QuadratDibuix, type Color } from "../quadrat.js";
import { readColor, readFilled } from "./colours.js";
import { isLarger, spans } from "./exact.js";
import { columnsOf, isHeader, REQUIRED, type Column } from "./header.js";
import { looksNumeric, NumberReader, readBound, type Numeral } from "./numbers.js";
import { isFilled, quoted, refusal, type Row } from "./row.js";

/** How to read a table, and which of its squares to keep. */
export interface TableOptions {
  /** What the rows were split at, which tells `1,200` from `1.200` in a file that uses `,` or `;`. */
  readonly separator?: string;
  /** The decimal mark. By default, the first number that has one settles it. */
  readonly decimal?: "point" | "comma";
  /** Whether to read `color` and `ple` too, so that each square is a `QuadratDibuix`. */
  readonly colors?: boolean;
  /** Keeps only squares of a greater area, compared exactly in decimal. */
  readonly area?: number | string;
  /** Keeps only squares that contain this point, border included, compared exactly in decimal. */
  readonly point?: { readonly x: number | string; readonly y: number | string };
}

/** What one row holds. */
interface Values {
  x: Numeral;
  y: Numeral;
  mida: Numeral;
  color?: Color;
  ple?: boolean;
}

const ZERO: Numeral = { text: "0", value: 0 };

/** Turns one table's rows, in order, into squares. What it refuses is a `RangeError`. */
export class SquareTable {
  /** The names of the columns: the table's own, or `x`, `y` and `mida` if it has none. */
  readonly header: readonly string[];
  readonly #firstLine: number;
  readonly #columns: readonly Column[];
  /** How many columns there are up to the last one that has a name. */
  readonly #named: number;
  readonly #hasCommas: boolean;
  readonly #hasColors: boolean;
  readonly #numbers: NumberReader;
  readonly #area: Numeral | undefined;
  readonly #point: { x: Numeral; y: Numeral } | undefined;

  /** `start` is the header, or the first square of a table with none, as {@link findStart} gives. */
  constructor(
    start: Row,
    { separator = "", decimal, colors = false, area, point }: TableOptions = {},
  ) {
    const hasHeader = isHeader(start);
    this.header = [...(hasHeader ? start.cells : REQUIRED)];
    this.#firstLine = hasHeader ? start.line + 1 : start.line;
    this.#columns = columnsOf(start, colors);
    this.#named = this.header.findLastIndex(isFilled) + 1;
    this.#hasCommas = separator === ",";
    this.#hasColors = colors;
    this.#numbers = new NumberReader(separator, decimal);
    this.#area = area === undefined ? undefined : readBound("area", area);
    this.#point = point && { x: readBound("x", point.x), y: readBound("y", point.y) };
  }

  /** A row's square. A title, the header, a blank row and a square that is not kept give none. */
  read(row: Row): Quadrat | undefined {
    if (row.line < this.#firstLine || !row.cells.some(isFilled)) return undefined;
    this.#refuseSpill(row);
    const { x, y, mida, color, ple } = this.#values(row);
    if (this.#area && !isLarger(mida, this.#area)) return undefined;
    if (this.#point && !(spans(x, mida, this.#point.x) && spans(y, mida, this.#point.y))) {
      return undefined;
    }
    const vertex = new Punt2D(x.value, y.value);
    if (!this.#hasColors) return new Quadrat(vertex, mida.value);
    return new QuadratDibuix(vertex, mida.value, color ?? readColor(""), ple ?? false);
  }

  /**
   * The cells of a row that gave a square, for a new table under the same {@link header}. Its numbers
   * keep their decimal mark, and are written to read the same without the rows that were left out.
   */
  excerpt(row: Row): string[] {
    const cells = row.cells.slice(0, this.header.length);
    for (const { field, index } of this.#columns) {
      if (field !== "color" && field !== "ple")
        cells[index] = this.#numbers.unambiguous(cells[index] ?? "");
    }
    return cells;
  }

  /** An unquoted decimal comma splits a number in two, and pushes the row's last value along. */
  #refuseSpill(row: Row): void {
    const width = this.header.length;
    const hint = this.#hasCommas ? ". Is a decimal comma unquoted?" : "";
    for (let index = this.#named; index < row.cells.length; index++) {
      const cell = row.cells[index]!;
      if (index >= width && isFilled(cell)) {
        throw refusal(row, `${quoted(cell)} is beyond the last of ${width} columns${hint}`);
      }
      if (this.#hasCommas && looksNumeric(cell) && !cell.includes(",")) {
        throw refusal(
          row,
          `${quoted(cell)} is in a column with no name${hint} If not, name the column`,
        );
      }
    }
  }

  #values(row: Row): Values {
    const values: Values = { x: ZERO, y: ZERO, mida: ZERO };
    // From left to right, as a person reads: an earlier cell may settle the decimal mark.
    for (const { field, index } of this.#columns) {
      const cell = row.cells[index] ?? "";
      try {
        if (field === "x") values.x = this.#numbers.read(cell);
        else if (field === "y") values.y = this.#numbers.read(cell);
        else if (field === "mida") values.mida = nonNegative(this.#numbers.read(cell));
        else if (field === "color") values.color = readColor(cell.trim());
        else values.ple = readFilled(cell.trim());
      } catch (error) {
        if (!(error instanceof RangeError)) throw error;
        throw refusal(row, `${quoted(cell)} ${error.message}`, field);
      }
    }
    return values;
  }
}

/** `Quadrat` would refuse it too, but could not say where it stands in the table. */
function nonNegative(side: Numeral): Numeral {
  if (side.value < 0) throw new RangeError("is negative, which a side cannot be");
  return side;
}
