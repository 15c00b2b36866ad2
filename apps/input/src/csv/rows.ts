import type { Row } from "@tapete/geometry/table";
import Papa from "papaparse";

const MOST_ROW_BYTES = 1024 * 1024;

/** A file's text, in pieces that may end anywhere. */
export type Chunks = AsyncIterable<string> | Iterable<string>;

/** The whole rows at the start of a text. */
interface Split {
  readonly rows: readonly Row[];
  /** The text after them, and the line on which it starts. */
  readonly rest: string;
  readonly line: number;
  /** Why the next row cannot be read, whatever follows it. */
  readonly fault?: RangeError;
}

/** Turns every line end, in any mixture, into `\n`, and ends the text with one. */
export async function* withUnixLineEnds(chunks: Chunks): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const chunk of chunks) {
    const text = afterReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    afterReturn = chunk.endsWith("\r");
    yield text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  }
  yield "\n";
}

// Chunks are joined here because Papa Parse's own stream cannot skip the spaces before a quote or
// limit a row, and csv-parse, which can, takes as long to split a file as Miller takes to filter it.

/** Splits text that starts at `line` into rows, holding one chunk and one row at a time. */
export async function* batches(
  chunks: AsyncIterable<string>,
  separator: string,
  line: number,
): AsyncIterable<readonly Row[]> {
  let rest = "";
  for await (const chunk of chunks) {
    const split = splitRows(rest + chunk, separator, line);
    yield split.rows;
    if (split.fault) throw split.fault;
    ({ rest, line } = split);
    if (isTooLong(rest, 0, rest.length)) throw rowTooLong(line);
  }
  if (rest !== "") throw badQuote(line);
}

export function splitRows(text: string, separator: string, line: number): Split {
  // The parser would drop a leading U+FEFF itself, and count its positions from after it.
  const tight = withoutSpacesBeforeQuotes(text.replace(/^\uFEFF+/, ""), separator);
  const lines = tight.slice(0, tight.lastIndexOf("\n") + 1);
  // Only a quoted value can make a row take more than one line.
  const hasQuotes = lines.includes('"');
  const rows: Row[] = [];
  let start = 0;
  let fault: RangeError | undefined;
  Papa.parse<string[]>(lines, {
    delimiter: separator,
    newline: "\n",
    fastMode: false,
    step({ data, errors, meta: { cursor: end } }, parser) {
      // A quote that is only left open is no fault, since it may close in the next chunk.
      if (errors[0]?.code === "InvalidQuotes") fault = badQuote(line);
      else if (isTooLong(lines, start, end - 1)) fault = rowTooLong(line);
      if (fault || errors.length > 0 || start === lines.length) return parser.abort();
      rows.push({ cells: data, line });
      line += hasQuotes ? lineEnds(lines.slice(start, end)) : 1;
      start = end;
    },
  });
  // The parser holds on to `step` for long. Emptying `rows` lets them go, and saves half the time.
  return { rows: rows.splice(0), rest: tight.slice(start), line, fault };
}

/** The parser sees a quote only at the very start of a value, so ` "a, b"` would be two values. */
function withoutSpacesBeforeQuotes(text: string, separator: string): string {
  if (separator === " " || !text.includes(' "')) return text;
  const escaped = `\\u${separator.charCodeAt(0).toString(16).padStart(4, "0")}`;
  // Each match takes in the whole value, so the spaces inside it stay.
  return text.replace(new RegExp(`(?<=^|[\\n${escaped}]) *((?:"[^"]*"?)+)`, "g"), "$1");
}

export function isTooLong(text: string, start: number, end: number): boolean {
  // Counting bytes takes time, and a character is at most three of them.
  return (
    end - start > MOST_ROW_BYTES / 3 &&
    new TextEncoder().encode(text.slice(start, end)).length > MOST_ROW_BYTES
  );
}

function lineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

export function rowTooLong(line: number): RangeError {
  return new RangeError(`line ${line}: the row is over the limit of 1 MiB. Is a quote left open?`);
}

function badQuote(line: number): RangeError {
  return new RangeError(
    `line ${line}: a quoted value must end with " just before a separator or a line end`,
  );
}
