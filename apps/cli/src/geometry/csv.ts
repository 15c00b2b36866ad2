import Papa from "papaparse";

export const MAX_ROW_BYTES = 1024 * 1024;

/** A fault in the file, at a line counted from 1. */
export class LineError extends Error {
  constructor(line: number, fault: string, column?: string) {
    super(`line ${line}${column === undefined ? "" : `, column ${column}`}: ${fault}`);
  }
}

/** The rows that one chunk of text completed. */
export interface Batch {
  readonly rows: readonly (readonly string[])[];
  /** The line on which a row starts. It counts from the batch's start, so keep it for errors. */
  readonly lineOf: (row: number) => number;
}

interface Parsed {
  readonly rows: string[][];
  /** The text after the last complete row. */
  readonly rest: string;
  /** Whether `rows` stops short, before a row with a misplaced quote. */
  readonly malformed: boolean;
}

/** Turns every line end, in any mixture, into `\n`, and ends the text with one. */
export async function* withUnixLineEnds(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const chunk of chunks) {
    const text = afterReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk;
    afterReturn = chunk.endsWith("\r");
    yield text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  }
  yield "\n";
}

/** The complete rows at the start of `text`: all of them, or at most `most`. */
export function parseRows(text: string, separator: string, most = 0): Parsed {
  const tight = text.includes(' "') ? withoutSpacesBeforeQuotes(text, separator) : text;
  const parser = new Papa.Parser({
    delimiter: separator,
    newline: "\n",
    preview: most,
    fastMode: false,
  });
  const { data, errors, meta } = parser.parse(tight, 0, true) as Papa.ParseResult<string[]>;
  // An error in the unfinished last row may go away when the rest of that row arrives.
  const sound = Math.min(errors[0]?.row ?? Infinity, data.length);
  return {
    rows: data.slice(0, sound),
    rest: tight.slice(meta.cursor),
    malformed: sound < data.length,
  };
}

/** The parser sees a quote only at the very start of a value, so ` "a, b"` would be two values. */
function withoutSpacesBeforeQuotes(text: string, separator: string): string {
  return text.replace(/(?<! ) +"/g, (spaced, at: number) =>
    at === 0 || text[at - 1] === separator || text[at - 1] === "\n" ? '"' : spaced,
  );
}

/** Splits text that starts at `firstLine` into rows, holding one chunk and one row at a time. */
export async function* batches(
  chunks: AsyncIterable<string>,
  separator: string,
  firstLine: number,
): AsyncIterable<Batch> {
  let line = firstLine;
  let pending = "";
  for await (const chunk of chunks) {
    const text = pending + chunk;
    if (startsWithLongRow(text, separator)) throw rowTooLong(line);
    const { rows, rest, malformed } = parseRows(text, separator);

    const start = line;
    const lineOf = (row: number): number => start + row + lineEnds(rows.slice(0, row).join());
    yield { rows, lineOf };
    if (malformed) throw badQuote(lineOf(rows.length));
    // Only a quoted value can make a row take more than one line.
    line += text.includes('"') ? lineEnds(text) - lineEnds(rest) : rows.length;
    pending = rest;
  }
  if (pending !== "") throw badQuote(line);
}

export function rowTooLong(line: number): LineError {
  return new LineError(line, "the row is over the limit of 1 MiB. Is a quote left open?");
}

function badQuote(line: number): LineError {
  return new LineError(
    line,
    'a quoted value must end with " just before a separator or a line end',
  );
}

/** Chunks are far below the limit, so only a row carried over from earlier ones can pass it. */
function startsWithLongRow(text: string, separator: string): boolean {
  const bytes = Buffer.byteLength(text);
  if (bytes <= MAX_ROW_BYTES) return false;
  const { rest } = parseRows(text, separator, 1);
  const rowBytes = bytes - Buffer.byteLength(rest) - "\n".length;
  return lineEnds(rest) === lineEnds(text) || rowBytes > MAX_ROW_BYTES;
}

function lineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
