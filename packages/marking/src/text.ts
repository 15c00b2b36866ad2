import { createRequire } from "node:module";
import { shipped } from "./shipped.js";

type Sniffer = typeof import("encoding-sniffer");

/** UTF-8, or whatever a byte order mark says. */
export function decode(bytes: Buffer): string {
  // Its tables are large, so it is a file of its own that loads on first use.
  const sniffer = createRequire(import.meta.url)(shipped("encoding-sniffer.js")) as Sniffer;
  // It sees only as far as a mark goes, so that HTML in the text cannot choose a charset.
  return sniffer.decodeBuffer(bytes, { defaultEncoding: "utf-8", maxBytes: 3 });
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

export function shortened(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest - 1)}…` : text;
}

/** The names in some code, and any word of its strings. */
export function wordsIn(code: string): string[] {
  return code.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [];
}
