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
    return { separator, header: data[at]!.map((cell) => cell.trim()), rows };
  }
  return undefined;
}

/** Where the column is that has one of `names`, whatever its letter case. */
export function columnOf(header: readonly string[], names: readonly string[]): number | undefined {
  const bare = (cell: string): string => cell.normalize().trim().replace(/\.$/, "").toLowerCase();
  const wanted = names.map(bare);
  const [found, another] = header.flatMap((cell, at) => (wanted.includes(bare(cell)) ? [at] : []));
  if (another !== undefined) throw new InputError(`it has the column ${header[found!]} twice`);
  return found;
}
