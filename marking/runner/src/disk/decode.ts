import { isUtf8 } from "node:buffer";
import { decode } from "@tapete/guest";
import { Source } from "@tapete/judge/model";

/** A file as the judge gets it. */
export function sourceOf(path: string, bytes: Buffer): Source {
  return new Source(path, decode(bytes), bytes);
}

/** What a program wrote. A Pascal string is in its source file's encoding, which is often Windows's. */
export function textOfBytes(bytes: Buffer): string {
  return bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");
}
