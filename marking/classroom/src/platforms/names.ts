// One person's name is spelled in several ways: by a download, a worksheet and a lecturer.
import { escaped } from "./html-text.js";
import { lookup } from "./lookup.js";

/** Finds those of `people` who have that very name or, if nobody has, some other spelling of it. */
export function called<T>(
  people: readonly T[],
  namesOf: (person: T) => readonly string[],
): (name: string) => readonly T[] {
  const exactly = lookup(people, (each) => namesOf(each).map((name) => name.normalize()));
  const loosely = lookup(people, (each) => namesOf(each).map(bare).filter(Boolean));
  return (name) => {
    const exact = exactly(name.normalize());
    return exact.length > 0 ? exact : loosely(bare(name));
  };
}

/** A name of the worksheet, and as a download may have it. Moodle escapes a group's as HTML first. */
export function spellingsOf(name: string): string[] {
  return [name, asInFileName(name), asInFileName(escaped(name))];
}

/** What Moodle's `clean_filename` leaves of a name, with `_` as a space. */
export function asInFileName(name: string): string {
  const cleaned = name.normalize().replace(/[\p{Cc}&<>"`|':\\/]/gu, "");
  return cleaned.replace(/[\s_]+/g, " ").trim();
}

export function isSameName(one: string, other: string): boolean {
  return bare(one) === bare(other);
}

/** In a file's name Moodle drops some punctuation and turns _ into a space. A surname may come first. */
function bare(name: string): string {
  const words = name
    .normalize("NFD")
    .toLowerCase()
    .replaceAll("amp;", "")
    .split(/[\s_]+/);
  return words
    .map((word) => word.replace(/[^\p{L}\p{N}]/gu, ""))
    .sort()
    .join("");
}
