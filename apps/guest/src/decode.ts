import { companion } from "./companion.js";

/** UTF-8, or whatever a byte order mark says. */
export function decode(bytes: Buffer): string {
  const sniffer = companion<typeof import("encoding-sniffer")>("encoding-sniffer");
  // It sees only as far as a mark goes, so that HTML in the text cannot choose a charset.
  return sniffer.decodeBuffer(bytes, { defaultEncoding: "utf-8", maxBytes: 3 });
}
