import { shortNumber } from "./short-number.js";

export type DecimalMark = "point" | "comma";

/** Digits with at most one mark, then perhaps an exponent. `Number()` alone also takes "" and 0x10. */
const NUMBER = /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
/** Digits in groups of three, under the decimal mark that goes with that way of grouping. */
const GROUPED = {
  point: /^[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d*)?$/,
  comma: /^[+-]?[1-9]\d{0,2}(?:\.\d{3})+(?:,\d*)?$/,
};
const OTHER = { point: "comma", comma: "point" } as const;
/** A separator that is used along with one decimal mark only. Tabs are used with both. */
const IMPLIED_BY: Partial<Record<string, DecimalMark>> = { ",": "point", ";": "comma" };
const MEND = "say which mark is the decimal one with --decimal point|comma";

/** A finite number with a decimal point, as given on the command line. */
export function plainNumber(text: string): number | undefined {
  const value = NUMBER.test(text.trim()) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** Whether a cell is a number under some convention. */
export function looksNumeric(cell: string): boolean {
  return [NUMBER, GROUPED.point, GROUPED.comma].some((form) => form.test(cell));
}

/** Reads one file's numbers in order, learning its decimal mark from them unless that is given. */
export class NumberReader {
  readonly #given: DecimalMark | undefined;
  readonly #implied: DecimalMark | undefined;
  #mark: DecimalMark | undefined;

  constructor(separator: string, given?: DecimalMark) {
    this.#given = given;
    this.#implied = IMPLIED_BY[separator];
    this.#mark = given;
  }

  /** Throws a `RangeError` whose message completes a sentence about the cell. */
  read(cell: string): number {
    // The full reader sees every mark until one of them has settled the question.
    const short = shortNumber(cell, this.#mark === "point" ? "." : this.#mark && ",");
    if (short !== undefined) return short;

    const value = Number(this.#normalised(cell.trim()));
    if (!Number.isFinite(value)) throw new RangeError("is too large");
    return value;
  }

  /** The cell with a decimal point and no thousands separator. */
  #normalised(cell: string): string {
    if (!NUMBER.test(cell)) {
      if (!looksNumeric(cell)) throw new RangeError("is not a number");
      if (this.#given === undefined) throw new RangeError(`has thousands separators: ${MEND}`);
      return this.#ungrouped(cell, this.#given);
    }
    const used = cell.includes(".") ? "point" : cell.includes(",") ? "comma" : undefined;
    if (used === undefined) return cell;

    if (this.#mark === undefined) {
      if (used !== this.#implied && GROUPED[OTHER[used]].test(cell)) {
        throw new RangeError(`may have decimals or mean ${cell.replace(/[.,]/, "")}: ${MEND}`);
      }
      this.#mark = used;
    }
    if (used !== this.#mark) return this.#ungrouped(cell, this.#mark);
    return used === "comma" ? cell.replace(",", ".") : cell;
  }

  #ungrouped(cell: string, mark: DecimalMark): string {
    if (GROUPED[mark].test(cell)) {
      return mark === "point"
        ? cell.replaceAll(",", "")
        : cell.replaceAll(".", "").replace(",", ".");
    }
    throw new RangeError(
      this.#given === undefined
        ? `has a decimal ${OTHER[mark]}, but an earlier number has a decimal ${mark}: use one mark`
        : `is not a number under --decimal ${mark}`,
    );
  }
}
