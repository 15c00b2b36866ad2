import type { Row } from "@tapete/geometry/table";
import { SEPARATORS } from "@tapete/input/csv";
import { printable } from "@tapete/terminal";
import Papa from "papaparse";

/** What a spreadsheet would run, which a signed number is not. It gets an apostrophe in front. */
const FORMULA = /^\s*(?:[=@]|[+-](?![\d.,]+(?:e[+-]?\d+)?[\s%€]*$))/i;

/** The header, under a `sep=` line if its separator is one that nobody would guess. */
export function csvHeader(header: Row, separator: string): string {
  const declaration = SEPARATORS.includes(separator) ? "" : `sep=${shown(separator)}\n`;
  return declaration + csvLine(header, separator);
}

export function csvLine({ cells, line }: Row, separator: string): string {
  // The decoder leaves this character in place of a letter that it could not read.
  if (cells.some((cell) => cell.includes("\uFFFD"))) {
    throw new RangeError(
      `line ${line}: a letter would be lost in the copy. Save the file as UTF-8`,
    );
  }
  return `${Papa.unparse([cells.map(shown)], { delimiter: separator, escapeFormulae: FORMULA })}\n`;
}

function shown(text: string): string {
  return process.stdout.isTTY ? printable(text) : text;
}
