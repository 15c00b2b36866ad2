import { distance } from "fastest-levenshtein";
import type { Cause } from "./outcome/cause.js";

/** The candidate that looks like a misspelling of `name`, if one does. */
export function nearMiss(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = bare(name);
  const allowed = Math.min(3, Math.floor(wanted.length / 3));
  return [...candidates]
    .filter((candidate) => candidate !== name)
    .map((candidate) => ({ candidate, edits: distance(wanted, bare(candidate)) }))
    .filter(({ edits }) => edits <= allowed)
    .sort((a, b) => a.edits - b.edits)[0]?.candidate;
}

/** `name` is missing from `owner`, or from the whole work, and one of `present` may be meant for it. */
export function missingName(
  owner: string | undefined,
  name: string,
  present: Iterable<string>,
): Cause {
  return { kind: "missingName", owner, name, nearMiss: nearMiss(name, present) };
}

/** Letter case, accents and underscores are the commonest slips, so they count for nothing. */
function bare(name: string): string {
  return name
    .normalize("NFD")
    .replace(/[\p{M}_]/gu, "")
    .toLowerCase();
}
