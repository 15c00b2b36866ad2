import Papa from "papaparse";

/** What a spreadsheet would run as a formula. Such a cell gets an apostrophe in front. */
const FORMULA = /^[=+\-@\t\r]/;

/** RFC 4180, with every cell staying text. */
export function csvText(rows: string[][]): string {
  const csv = Papa.unparse(rows, { escapeFormulae: FORMULA });
  // Excel garbles García without a byte order mark. Plain ASCII needs none, so it gets none.
  return `${/\P{ASCII}/u.test(csv) ? "\uFEFF" : ""}${csv}\r\n`;
}
