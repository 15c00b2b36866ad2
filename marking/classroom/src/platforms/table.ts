// A lecturer's CSV file, as a spreadsheet saves it.
import { InputError, linesOf } from "@tapete/judge/model";
import Papa from "papaparse";

export interface Table {
  readonly separator: string;
  readonly header: readonly string[];
  /** Those under the header that are not empty, each numbered as a spreadsheet shows it. */
  readonly rows: readonly { readonly number: number; readonly cells: readonly string[] }[];
}

const SEPARATORS = [",", ";", "\t"];
const MOST_TITLE_ROWS = 20;
const IN_ONE_COLUMN =
  "is all in one column, as a spreadsheet saves a file that it opened with the wrong separator. Use the file as it first was, or split it with Text to Columns";

/** The table under the first row that `isHeader` takes, if there is one. */
export function tableIn(
  saved: string,
  isHeader: (cells: readonly string[]) => boolean,
): Table | undefined {
  if (saved.startsWith("PK"))
    throw new InputError("it is a spreadsheet's own format. Save it as CSV UTF-8");
  if (saved.includes("\uFFFD")) throw new InputError("it is not UTF-8 text. Save it as CSV UTF-8");
  const text = linesOf(saved).join("\n");
  const split = (delimiter: string, preview = 0): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: "\n", preview });

  for (const separator of SEPARATORS) {
    const at = split(separator, MOST_TITLE_ROWS).data.findIndex(isHeader);
    if (at === -1) continue;
    const { data, errors } = split(separator);
    if (errors[0]) throw new InputError(`row ${(errors[0].row ?? 0) + 1} has a quote out of place`);
    const rows = data
      .map((cells, index) => ({ number: index + 1, cells }))
      .filter(({ number, cells }) => number > at + 1 && cells.some((cell) => cell.trim() !== ""));
    const header = data[at]!.map((cell) => cell.trim());
    // Two pieces may be only a surname and a name.
    const isRow = (cells: readonly string[]): boolean => cells.length >= Math.min(header.length, 3);
    const packed = rows.find(({ cells }) => cells.length === 1 && unpacked(cells).some(isRow));
    if (packed) throw new InputError(`row ${packed.number} ${IN_ONE_COLUMN}`);
    return { separator, header, rows };
  }
  const top = SEPARATORS.flatMap((separator) => split(separator, MOST_TITLE_ROWS).data);
  if (top.flatMap(unpacked).some(isHeader)) throw new InputError(`it ${IN_ONE_COLUMN}`);
  return undefined;
}

/** The cells that a row's first cell would hold, by each separator. */
function unpacked([first = ""]: readonly string[]): string[][] {
  return SEPARATORS.map((delimiter) => Papa.parse<string[]>(first, { delimiter }).data[0] ?? []);
}

/** Where the column is that has one of `names`, whatever its letter case. */
export function columnOf(header: readonly string[], names: readonly string[]): number | undefined {
  const bare = (cell: string): string => cell.normalize().trim().replace(/\.$/, "").toLowerCase();
  const wanted = names.map(bare);
  const [found, another] = header.flatMap((cell, at) => (wanted.includes(bare(cell)) ? [at] : []));
  if (another !== undefined) throw new InputError(`it has the column ${header[found!]} twice`);
  return found;
}
