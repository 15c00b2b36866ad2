// A slip is a difference in a line's wording only, or in the zeros at the end of a decimal.
import { isSameButForZeros } from "./numbers.js";
import { tokensOf, type Token } from "./tokens.js";
import { typedIn, writtenIn, type Answered } from "./wording.js";

const ONLY_MARKS = /^ *(?:[.,;:!?]|[.,;:!?]+ +|[.,;:!?]+$)? *[¿¡]*$/;
const MARKS_AFTER_WORD = /^ *(?:[,;:!?.]+(?= |$)|[,;:!?])? */;
const MARKS_BEFORE_WORD = / *[¿¡]*$/;
const LAST_MARK = / ?[.,;:!?]$/;
/** No gap in a sentence is longer, and the patterns above are slow on one that is. */
const LONGEST_GAP = 200;

type Likeness = (wanted: string, given: string) => boolean;

/** Makes the test of whether a line of the work's is one of this case's, but for slips. */
export function butForSlips(
  answered: Answered,
  isSameNumber: Likeness = isSameButForZeros,
): Likeness {
  const [isWritten, typed] = [writtenIn(answered), typedIn(answered)];
  return (wanted, given) => {
    const [ours, theirs] = [tokensOf(wanted), tokensOf(given)];
    if (ours.length === 0 || ours.length !== theirs.length) return false;
    const isWording = ours.map(
      ({ key, isNumber }, at) => !isNumber && !typed.has(key) && isWritten(ours, at),
    );
    const isAlike = ({ text, key }: Token, at: number): boolean =>
      isWording[at]
        ? key === theirs[at]!.key
        : text === theirs[at]!.text || isSameNumber(text, theirs[at]!.text);
    const forgiving = isPicture(wanted) ? [] : isWording;
    return ours.every(isAlike) && gapsOf(ours, forgiving) === gapsOf(theirs, forgiving);
  };
}

/** As `X . O` is. Its letters may stand in strings, but its dots are no punctuation. */
function isPicture(line: string): boolean {
  return !/\p{L}{2}/u.test(line) && /(?<!\d)\./.test(line);
}

/** A line's gaps, less the spaces and marks next to wording. The space at its start stays. */
function gapsOf(tokens: readonly Token[], isWording: readonly boolean[]): string {
  const gaps = [...tokens.map(({ before }) => before), tokens.at(-1)!.after];
  const bare = gaps.map((gap, at) => {
    const [followsWording, precedesWording] = [isWording[at - 1], isWording[at]];
    if (gap.length > LONGEST_GAP) return gap;
    if (at === 0) return precedesWording ? gap.replace(/[¿¡]+$/, "") : gap;
    if ((followsWording || precedesWording) && ONLY_MARKS.test(gap)) return "";
    const rest = followsWording ? gap.replace(MARKS_AFTER_WORD, "") : gap;
    if (at === tokens.length) return isWording.includes(true) ? rest.replace(LAST_MARK, "") : rest;
    return precedesWording ? rest.replace(MARKS_BEFORE_WORD, "") : rest;
  });
  return bare.join("\n");
}
