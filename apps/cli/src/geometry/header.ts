import { LineError, MAX_ROW_BYTES, parseRows, rowTooLong } from "./csv.js";
import { looksNumeric } from "./numbers.js";

export type Field = "x" | "y" | "mida" | "color" | "ple";

/** How a file is laid out. */
export interface Layout {
  readonly separator: string;
  /** What each of the header's columns holds. `undefined` is a column that is not ours. */
  readonly fields: readonly (Field | undefined)[];
  readonly hasHeader: boolean;
  /** Where the header, or else the first square, starts: as a line, and as an index in the text. */
  readonly line: number;
  readonly offset: number;
}

/** One line, as one separator would split it. */
interface Reading extends Omit<Layout, "fields" | "hasHeader"> {
  readonly cells: readonly string[];
}

const REQUIRED = ["x", "y", "mida"] as const;
const FIELDS = new Map<string, Field>([
  ...([...REQUIRED, "color", "ple"] as const).map((field) => [field, field] as const),
  ["size", "mida"],
]);
/** Commas come last, because they may be decimal marks between the other two. */
const SEPARATORS = [";", "\t", ","];
const MOST_TITLE_LINES = 100;

/**
 * Finds the header, under any title, in `head`: the text read so far.
 * Returns `undefined` if it takes more text to tell, or if the whole file is blank.
 */
export function findLayout(head: string, isWholeFile: boolean): Layout | undefined {
  const above: Reading[][] = [];
  for (const readings of filledLines(head)) {
    const header = readings.find((reading) => missingFields(reading).length === 0);
    if (header) return headed(header);
    above.push(readings);
    if (readings.some(isData) || above.length > MOST_TITLE_LINES) return headerless(above);
  }
  if (Buffer.byteLength(head) > MAX_ROW_BYTES) throw rowTooLong(above.at(-1)?.[0]?.line ?? 1);
  return isWholeFile && above.length > 0 ? headerless(above) : undefined;
}

/** Each complete line that holds something, read with every separator that the file may use. */
function* filledLines(head: string): Iterable<Reading[]> {
  let separators = SEPARATORS;
  let line = 0;
  for (let offset = 0, end; (end = head.indexOf("\n", offset)) !== -1; offset = end + 1) {
    line++;
    const text = head.slice(offset, end);
    const declared = /^"?sep=([^"])[\s,;"]*$/i.exec(text)?.[1];
    if (declared !== undefined) separators = [declared];
    else if (/[^\s,;"]/.test(text)) {
      yield separators.map((separator) => {
        // A quoted cell may go on past this line's end.
        const [cells = []] = parseRows(head.slice(offset), separator, 1).rows;
        return { separator, line, offset, cells: cells.map((cell) => cell.trim()) };
      });
    }
  }
}

function fieldsOf({ cells }: Reading): (Field | undefined)[] {
  return cells.map((cell) => FIELDS.get(cell.toLowerCase()));
}

function missingFields(reading: Reading): Field[] {
  const fields = fieldsOf(reading);
  return REQUIRED.filter((field) => !fields.includes(field));
}

function filledCells({ cells }: Reading): string[] {
  return cells.filter((cell) => cell !== "");
}

function isData(reading: Reading): boolean {
  return filledCells(reading).length >= REQUIRED.length && filledCells(reading).every(looksNumeric);
}

function headed(header: Reading): Layout {
  const fields = fieldsOf(header);
  const repeated = fields.find((field, index) => field && fields.indexOf(field) < index);
  if (repeated) {
    const name = repeated === "mida" ? "mida (or size)" : repeated;
    throw new LineError(header.line, `the column ${name} is given twice: keep one`);
  }
  return { ...header, fields, hasHeader: true };
}

/** With no header nothing is skipped as a title: it could be a mistyped header, or a square. */
function headerless(lines: readonly Reading[][]): Layout {
  const [firstLine = []] = lines;
  const first = firstLine.find(
    (reading) =>
      filledCells(reading).length <= REQUIRED.length &&
      reading.cells.some(looksNumeric) &&
      reading.cells.length >= REQUIRED.length,
  );
  if (first) return { ...first, fields: REQUIRED, hasHeader: false };

  const closest = lines
    .flat()
    .reduce((best, next) =>
      missingFields(next).length < missingFields(best).length ? next : best,
    );
  const missing = missingFields(closest);
  throw new LineError(
    closest.line,
    missing.length < REQUIRED.length
      ? `the header has no column ${missing.join(" or ")}: it needs x, y and mida (or size)`
      : "expected a header that names x, y and mida (or size), or three numbers, " +
          "separated by commas, semicolons or tabs",
  );
}
