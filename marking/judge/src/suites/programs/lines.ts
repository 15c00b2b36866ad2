// Compares what a program wrote with what the solution wrote, line by line.
import { isSameFloat } from "../../model/floats.js";
import { linesOf } from "../../model/text.js";

const NUMBER = /(-?\d+(?:\.\d+)?(?:e[+-]?\d+)?)/;
const IS_TEXT = /[\p{L}\p{N}]/u;
const PUNCTUATION = ".,;:!?";
const PLAINLY = { useGrouping: false, maximumSignificantDigits: 17 };

export type Sameness = (wanted: string, given: string) => boolean;

/** The first line that differs. Either text may have ended before it. */
export interface Difference {
  /** The number of the work's lines before it. */
  readonly at: number;
  readonly wanted: string | undefined;
  readonly given: string | undefined;
}

/** Unless it is exact, blank space at the end of a line, and blank lines at either end, are nothing. */
export function differenceOf(
  wanted: string,
  given: string,
  isExact: boolean,
  isSame: Sameness,
): Difference | undefined {
  if (wanted === given) return undefined;
  const [ours, theirs] = [linesThatCount(wanted, isExact), linesThatCount(given, isExact)];
  for (let at = 0; at < Math.max(ours.lines.length, theirs.lines.length); at++) {
    const [one, other] = [ours.lines[at], theirs.lines[at]];
    if (one === undefined || other === undefined || (one !== other && !isSame(one, other)))
      return { at: theirs.from + at, wanted: one, given: other };
  }
  return undefined;
}

function linesThatCount(text: string, isExact: boolean): { from: number; lines: string[] } {
  const lines = isExact ? linesOf(text) : linesOf(text.trimEnd()).map((line) => line.trimEnd());
  if (lines.at(-1) === "") lines.pop();
  const from = isExact ? 0 : Math.max(0, lines.findIndex(Boolean));
  return { from, lines: lines.slice(from) };
}

export const onlyIfEqual: Sameness = () => false;

export const butForRounding: Sameness = (wanted, given) => agree(wanted, given, isSameFloat);

/** A line with no letter or digit is a picture, and has no slips. */
export const butForSlips: Sameness = (wanted, given) =>
  IS_TEXT.test(wanted) &&
  agree(wordsOf(wanted), wordsOf(given), (a, b) => isSameFloat(a, b) || valueOf(a) === valueOf(b));

function agree(wanted: string, given: string, isSameNumber: Sameness): boolean {
  // The numbers are at the odd places.
  const [ours, theirs] = [wanted.split(NUMBER), given.split(NUMBER)];
  return (
    ours.length === theirs.length &&
    ours.every(
      (text, at) => text === theirs[at] || (at % 2 === 1 && isSameNumber(text, theirs[at]!)),
    )
  );
}

/** The space at its start stays. */
function wordsOf(line: string): string {
  const text = line.trimStart();
  const words = text.toLowerCase().split(/ +/).map(withoutPunctuation).filter(Boolean);
  return line.slice(0, line.length - text.length) + words.join(" ");
}

function withoutPunctuation(word: string): string {
  let end = word.length;
  while (end > 0 && PUNCTUATION.includes(word[end - 1]!)) end -= 1;
  return word.slice(0, end);
}

/** A number may have more digits than a float holds, so they are compared as they are written. */
function valueOf(number: string): string {
  const plain = number.includes("e") ? Number(number).toLocaleString("en", PLAINLY) : number;
  const [, sign, whole, decimals = ""] = /^(-?)0*(\d+?)(?:\.(\d*[1-9])?0*)?$/.exec(plain) ?? [];
  if (whole === undefined) return number;
  return `${whole === "0" && decimals === "" ? "" : sign}${whole}.${decimals}`;
}
