// Writes an expected text and the work's so that their difference can be seen.
import { shortened } from "./text.js";

const LONGEST = 1000;
const BEFORE_DIFFERENCE = 200;
const UNSEEN = /[\s\p{C}\p{M}]/gu;
const MARKS: Partial<Record<string, string>> = { " ": "·", "\t": "→", "\n": "↵\n" };

export interface Contrast {
  readonly want: string;
  readonly got: string;
  /** Whether they look alike, and so have marks for what cannot be seen. */
  readonly isMarked: boolean;
}

export function contrasted(want: string, got: string): Contrast {
  const lookOf = (text: string): string => text.normalize("NFKD").replace(UNSEEN, "");
  const accentsOf = (text: string): string => text.normalize("NFD").replace(/\P{M}/gu, "");
  const isMarked =
    want !== got && lookOf(want) === lookOf(got) && accentsOf(want) === accentsOf(got);
  const at = firstDifference(want, got);
  const from = at < LONGEST - BEFORE_DIFFERENCE ? 0 : at - BEFORE_DIFFERENCE;
  const written = (text: string): string => {
    const part = shortened(from > 0 ? `…${text.slice(from)}` : text, LONGEST);
    return isMarked ? part.replace(UNSEEN, markOf).replace(/\n$/, "") : part;
  };
  return { want: written(want), got: written(got), isMarked };
}

export function firstDifference(one: string, other: string): number {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at += 1;
  return at;
}

function markOf(unseen: string): string {
  return MARKS[unseen] ?? `\\u${unseen.codePointAt(0)!.toString(16).padStart(4, "0")}`;
}
