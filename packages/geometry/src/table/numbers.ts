import { quoted } from "./row.js";
import { shortNumber } from "./short-number.js";

export type DecimalMark = "point" | "comma";

/** A number as it was typed, less any thousands separators, and the nearest double. */
export interface Numeral {
  readonly text: string;
  readonly value: number;
}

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

/** Reads a number with a decimal point that a selection was given as its `name`. */
export function readBound(name: string, bound: number | string): Numeral {
  const text = String(bound).trim();
  const value = NUMBER.test(text) ? Number(text) : NaN;
  const fault = Number.isNaN(value) ? "is not a number" : rangeFault(text, value);
  if (fault) throw new RangeError(`Cannot select with ${name} ${quoted(text)}: it ${fault}`);
  return { text, value };
}

/** Whether a cell is a number under some convention. */
export function looksNumeric(cell: string): boolean {
  return [NUMBER, GROUPED.point, GROUPED.comma].some((form) => form.test(cell.trim()));
}

/** Reads one file's numbers in order, learning its decimal mark from them unless that is given. */
export class NumberReader {
  readonly #given: DecimalMark | undefined;
  readonly #implied: DecimalMark | undefined;
  #mark: DecimalMark | undefined;
  #hasWrittenMark = false;

  constructor(separator: string, given?: DecimalMark) {
    if (given !== undefined && !Object.hasOwn(OTHER, given)) {
      throw new RangeError(`Cannot use "${given}" as the decimal mark: give "point" or "comma"`);
    }
    this.#given = given;
    this.#implied = IMPLIED_BY[separator];
    this.#mark = given;
  }

  /** Throws a `RangeError` whose message completes a sentence about the cell. */
  read(cell: string): Numeral {
    // The full reader sees every mark until one of them has settled the question.
    const short = shortNumber(cell, this.#mark === "point" ? "." : this.#mark && ",");
    if (short !== undefined) return { text: cell, value: short };

    const text = this.#normalised(cell.trim());
    const value = Number(text);
    const fault = rangeFault(text, value);
    if (fault) throw new RangeError(fault);
    return { text, value };
  }

  /** A cell that has been read, in a form that needs neither earlier numbers nor a given mark. */
  unambiguous(cell: string): string {
    const text = this.#normalised(cell.trim());
    if (this.#mark === undefined || !text.includes(".")) return text;
    const marked = this.#mark === "comma" ? text.replace(".", ",") : text;
    // A fourth decimal cannot be a group of thousands, and it settles the mark for those that follow.
    const padding = !this.#hasWrittenMark && this.#isAmbiguous(marked, this.#mark) ? "0" : "";
    this.#hasWrittenMark = true;
    return marked + padding;
  }

  #isAmbiguous(cell: string, used: DecimalMark): boolean {
    return used !== this.#implied && GROUPED[OTHER[used]].test(cell);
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
      if (this.#isAmbiguous(cell, used)) {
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

/** Why a double cannot stand for the number, if it cannot. */
function rangeFault(text: string, value: number): string | undefined {
  if (!Number.isFinite(value)) return "is too large";
  return value === 0 && /^[^e1-9]*[1-9]/i.test(text) ? "is too close to 0" : undefined;
}
