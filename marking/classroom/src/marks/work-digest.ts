import { createHash } from "node:crypto";
import type { Mark } from "@tapete/judge/score";
import { nameOf, type Entry } from "@tapete/runner/hand-in";

/**
 * Changes when a hand-in does. Its sources count by their contents, and any other file by its name
 * and size, so that nothing is read for this alone.
 */
export function workDigest(entries: readonly Entry[], { sources }: Pick<Mark, "sources">): string {
  const hash = createHash("sha256");
  const files = entries.filter(({ type }) => type !== "folder");
  hash.update(JSON.stringify(files.map((entry) => [nameOf(entry), entry.size]).sort()));
  for (const { bytes } of sources) hash.update(bytes);
  return hash.digest("base64url");
}
