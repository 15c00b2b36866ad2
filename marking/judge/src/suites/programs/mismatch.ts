// Finds where a run's output parts from the solution's, and shows that place.
import { firstDifference } from "../../model/contrast.js";
import type { Fault } from "../../model/outcome/outcome.js";
import { linesOf } from "../../model/text.js";
import { contrastOf, differenceOf, type Difference, type Sameness } from "./lines.js";
import {
  abridged,
  BARE,
  PROMPTED,
  stepsOf,
  textOf,
  upToLine,
  withoutCodes,
  withPrintedPrompts,
  type Kinds,
} from "./terminal.js";
import type { Trial } from "./trial.js";
import type { Piece } from "./work.js";

/** One way to set the two outputs side by side: `wanted`, and the `kinds` of the work's `pieces`. */
interface Reading {
  readonly wanted: string;
  readonly given: string;
  readonly pieces: readonly Piece[];
  readonly kinds: Kinds;
}

/** The output may be the solution's without the prompts of either, or with those of both. */
export function mismatchOf(
  trial: Trial,
  pieces: readonly Piece[],
  isSame: Sameness,
): Fault | undefined {
  const { model, isExact } = trial;
  const readingOf = (wanted: string, own: readonly Piece[], kinds: Kinds): Reading => ({
    ...{ pieces: own, kinds, given: textOf(own, kinds) },
    wanted: isExact ? wanted : withoutCodes(wanted),
  });
  const bare = readingOf(model.bare, pieces, BARE);
  const prompted = readingOf(model.prompted, pieces, PROMPTED);
  const printed = isExact
    ? bare
    : readingOf(model.bare, withPrintedPrompts(pieces, model.pieces ?? []), BARE);
  const differenceIn = ({ wanted, given }: Reading): Difference | undefined =>
    differenceOf(wanted, given, isExact, isSame);
  if (![bare, prompted, printed].every(differenceIn)) return undefined;

  // Prompts are shown as output only if one of the two prints them, and that explains more.
  const isPrinted = (bare.given === prompted.given) !== (bare.wanted === prompted.wanted);
  const reachOf = ({ wanted, given }: Reading): number => firstDifference(wanted, given);
  const [furthest] = [bare, ...(isPrinted ? [prompted] : []), printed].sort(
    (a, b) => reachOf(b) - reachOf(a),
  );
  return faultAt(differenceIn(furthest!)!, furthest!, trial);
}

function faultAt(difference: Difference, { given, pieces, kinds }: Reading, trial: Trial): Fault {
  const hasEnded = difference.given === undefined;
  const after = hasEnded ? [] : linesOf(given.trimEnd()).slice(difference.at + 1);
  const text = abridged(after.join("\n")).join("\n");
  const { expected, cause } = contrastOf(difference);
  return {
    steps: stepsOf(trial, hasEnded ? pieces : upToLine(pieces, kinds, difference.at), pieces),
    expected,
    cause: text === "" ? cause : { kind: "thenPrinted", cause, text },
    symptom: "output",
  };
}
