// Compares what a program wrote with what the solution wrote, line by line.
import { contrasted } from "../../model/contrast.js";
import type { Fault } from "../../model/outcome/outcome.js";
import { linesOf } from "../../model/text.js";
import { isFloatNoise } from "./answers/numbers.js";
import { agreeByToken } from "./answers/tokens.js";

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

export const butForNoise: Sameness = (wanted, given) => agreeByToken(wanted, given, isFloatNoise);

export function contrastOf({ wanted, given }: Difference): Pick<Fault, "expected" | "cause"> {
  const { want, got, isMarked } = contrasted(wanted ?? "", given ?? "");
  const expected: Fault["expected"] =
    wanted === undefined
      ? { kind: "toPrintNoMore" }
      : want === ""
        ? { kind: "toGiveBlankLine" }
        : { kind: "toGive", text: want };
  if (given === undefined) return { expected, cause: { kind: "gaveNoMore" } };
  if (got === "") return { expected, cause: { kind: "gaveBlankLine" } };
  return { expected, cause: { kind: isMarked ? "gaveLookAlike" : "gave", text: got } };
}
