import { createReadStream, fstatSync } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { isSystemError, reasonOf } from "@tapete/errors/system";
import { InvalidArgumentError } from "commander";
import { DecodeStream } from "encoding-sniffer";
import { UsageError } from "./errors.js";

const SMALL_FILE_BYTES = 64 * 1024;

/** Streams a file, or standard input for `-`, as text. */
export function streamText(path: string): AsyncIterable<string> {
  if (path !== "-") return decode(path, createReadStream(path));
  // For a folder, `process.stdin` is empty, while reading the descriptor fails as it should.
  const bytes = fstatSync(0).isDirectory() ? createReadStream("", { fd: 0 }) : process.stdin;
  return decode("standard input", bytes);
}

/** Reads a file that a person types, such as a deck or a board, and hands its text to `parse`. */
export async function parseSmallFile<T>(path: string, parse: (text: string) => T): Promise<T> {
  let text = "";
  for await (const chunk of decode(path, Readable.from(limitedBytes(path)))) text += chunk;
  try {
    return parse(text);
  } catch (error) {
    const isRefusal = error instanceof RangeError || error instanceof InvalidArgumentError;
    throw isRefusal ? new UsageError(`${path}: ${error.message}`) : error;
  }
}

/** Says what went wrong with a file, without the system call's name. */
export function fileError(verb: "read" | "write", path: string, error: unknown): UsageError {
  return new UsageError(`Cannot ${verb} ${path}: ${reasonOf(error)}`);
}

/** Counts as it reads, because a pipe has no size to ask for. */
async function* limitedBytes(path: string): AsyncIterable<Buffer> {
  const file = createReadStream(path);
  for await (const chunk of file as AsyncIterable<Buffer>) {
    if (file.bytesRead > SMALL_FILE_BYTES) {
      throw new UsageError(`Cannot read ${path}: it is over the limit of 64 KiB`);
    }
    yield chunk;
  }
}

/** UTF-8, or whatever a byte order mark says. */
async function* decode(path: string, bytes: Readable): AsyncIterable<string> {
  // The decoder sees only as far as a mark goes, so that HTML in the text cannot choose a charset.
  const decoder = new DecodeStream({ defaultEncoding: "utf-8", maxBytes: 3 });
  try {
    // A failed pipeline destroys the decoder, so its error surfaces here.
    yield* pipeline(bytes, decoder, () => undefined) as AsyncIterable<string>;
  } catch (error) {
    throw isSystemError(error) ? fileError("read", path, error) : error;
  }
}
