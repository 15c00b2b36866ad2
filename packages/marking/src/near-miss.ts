import { distance } from "fastest-levenshtein";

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

/** Says that `name` is missing from `where`, and names what may have been meant for it. */
export function missingText(where: string, name: string, present: Iterable<string>): string {
  const miss = nearMiss(name, present);
  return `${where} has no ${name}${miss === undefined ? "" : `. Is ${miss} meant to be ${name}?`}`;
}

/** Letter case, accents and underscores are the commonest slips, so they count for nothing. */
function bare(name: string): string {
  return name
    .normalize("NFD")
    .replace(/[\p{M}_]/gu, "")
    .toLowerCase();
}
