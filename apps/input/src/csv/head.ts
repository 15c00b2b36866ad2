import type { Row } from "@tapete/geometry/table";
import { isTooLong, rowTooLong, splitRows } from "./rows.js";

/** One line, as one separator would split it. */
export interface Candidate extends Row {
  readonly separator: string;
  /** Where the line starts in the text. */
  readonly offset: number;
}

/** Commas come last, because they may be decimal marks between the other two. */
export const SEPARATORS = [";", "\t", ","];
/** How far a quoted cell is followed past its line. Every line of a title may leave a quote open. */
const MOST_RUN_ON = 16 * 1024;

/** The top of a file, which is kept until it is known where the table starts and how it is split. */
export class Head {
  readonly #chunks: AsyncGenerator<string>;
  #text = "";

  constructor(chunks: AsyncGenerator<string>) {
    this.#chunks = chunks;
  }

  /** Each line that holds something, split at every separator that the file may use. */
  async *candidates(): AsyncIterable<Candidate> {
    let separators = SEPARATORS;
    for (let offset = 0, end: number, line = 1; ; offset = end + 1, line++) {
      while ((end = this.#text.indexOf("\n", offset)) === -1) {
        if (!(await this.#readMore(line))) return;
      }
      const text = this.#text.slice(offset, end);
      const declared = /^"?sep=([^"])[\s,;"]*$/i.exec(text)?.[1];
      if (declared !== undefined) separators = [declared];
      else if (/[^\s,;"]/.test(text)) {
        for (const separator of separators) {
          const row = await this.#firstRow(offset, end + MOST_RUN_ON, separator, line);
          // A title is free text, so its quotes need not be in order.
          yield { cells: row?.cells ?? [text], line, separator, offset };
        }
      }
    }
  }

  /** All of the file's text from a candidate on. */
  async *textFrom({ offset }: Candidate): AsyncIterable<string> {
    yield this.#text.slice(offset);
    yield* this.#chunks;
  }

  async #firstRow(
    from: number,
    to: number,
    separator: string,
    line: number,
  ): Promise<Row | undefined> {
    for (;;) {
      const { rows, fault } = splitRows(this.#text.slice(from, to), separator, line);
      if (rows.length > 0 || fault || this.#text.length >= to) return rows[0];
      if (!(await this.#readMore(line))) return undefined;
    }
  }

  async #readMore(line: number): Promise<boolean> {
    if (isTooLong(this.#text, 0, this.#text.length)) throw rowTooLong(line);
    const chunk = await this.#chunks.next();
    if (!chunk.done) this.#text += chunk.value;
    return !chunk.done;
  }
}
