import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import { Source } from "@tapete/judge/model";
import { shipped } from "../shipped.js";

type Sniffer = typeof import("encoding-sniffer");

/** UTF-8, or whatever a byte order mark says. */
export function decode(bytes: Buffer): string {
  // Its tables are large, so it is a file of its own that loads on first use.
  const sniffer = createRequire(import.meta.url)(shipped("encoding-sniffer.js")) as Sniffer;
  // It sees only as far as a mark goes, so that HTML in the text cannot choose a charset.
  return sniffer.decodeBuffer(bytes, { defaultEncoding: "utf-8", maxBytes: 3 });
}

/** A file as the judge gets it. */
export function sourceOf(path: string, bytes: Buffer): Source {
  return new Source(path, decode(bytes), bytes);
}

/** What a program wrote. A Pascal string is in its source file's encoding, which is often Windows's. */
export function textOfBytes(bytes: Buffer): string {
  return bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");
}
