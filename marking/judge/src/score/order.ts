import { numbersIn } from "../model/text.js";

/** Parts in the order of their numbers, if each has one, and otherwise as they come. */
export function inPartOrder<T>(parts: readonly T[], nameOf: (part: T) => string): T[] {
  const keyOf = (part: T): string => numbersIn(nameOf(part)).join(" ");
  const { compare } = new Intl.Collator("en", { numeric: true });
  return parts.every((part) => keyOf(part) !== "")
    ? parts.toSorted((a, b) => compare(keyOf(a), keyOf(b)) || compare(nameOf(a), nameOf(b)))
    : [...parts];
}
