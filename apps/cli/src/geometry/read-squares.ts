import type { Quadrat } from "@tapete/geometry";
import { UsageError } from "../errors.js";
import { streamText } from "../files.js";
import { batches, LineError, withUnixLineEnds } from "./csv.js";
import { findLayout, type Layout } from "./header.js";
import { RowReader, type ReadOptions } from "./row-reader.js";

/** Streams a CSV file's squares to `take`, one chunk at a time, and waits for it after each. */
export async function readSquares(
  path: string,
  options: ReadOptions,
  take: (squares: Iterable<Quadrat>) => void | Promise<void>,
): Promise<void> {
  try {
    const chunks = withUnixLineEnds(streamText(path));
    const { head, layout } = await readHead(chunks);
    if (layout === undefined) return;

    const reader = new RowReader(layout, options);
    const body = prefixed(head.slice(layout.offset), chunks);
    for await (const batch of batches(body, layout.separator, layout.line)) {
      await take(reader.squares(batch));
    }
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    throw new UsageError(`${path === "-" ? "standard input" : path}: ${error.message}`);
  }
}

/** Reads just far enough to know the layout. A blank file has none. */
async function readHead(chunks: AsyncIterator<string>): Promise<{ head: string; layout?: Layout }> {
  for (let head = ""; ;) {
    const chunk = await chunks.next();
    if (chunk.done) return { head, layout: findLayout(head, true) };
    head += chunk.value;
    const layout = findLayout(head, false);
    if (layout) return { head, layout };
  }
}

async function* prefixed(first: string, rest: AsyncIterable<string>): AsyncIterable<string> {
  yield first;
  yield* rest;
}
