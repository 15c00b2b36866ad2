// Judges one run of a program.
import { contrasted, firstDifference } from "../../model/contrast.js";
import { isInconclusive } from "../../model/limits.js";
import { failed, PASSED, review, type Fault, type Outcome } from "../../model/outcome/outcome.js";
import type { Case } from "./cases.js";
import {
  butForRounding,
  butForSlips,
  differenceOf,
  onlyIfEqual,
  type Difference,
  type Sameness,
} from "./lines.js";
import { BARE, PROMPTED, stepsOf, textOf, upToLine } from "./terminal.js";
import type { Piece, Ran, Finished } from "./work.js";

/** What the solution does. */
export interface Model {
  readonly bare: string;
  readonly prompted: string;
  readonly files: Readonly<Record<string, string>>;
  readonly seconds?: number | undefined;
}

export interface Verdict {
  readonly outcome: Outcome;
  /** In a run that passed, a slip of wording. */
  readonly slip?: Fault | undefined;
}

type Shown = Pick<Fault, "expected" | "cause">;

export function verdictOf(run: Case, model: Model, ran: Ran, isExact: boolean): Verdict {
  if (ran.kind !== "ran" || ran.crash) return { outcome: breakdownOf(run, ran) };
  const mismatch = (isSame: Sameness): Fault | undefined =>
    mismatchOf(run, model, ran, isExact, isSame);
  const nearly = mismatch(isExact ? onlyIfEqual : butForRounding);
  const wrong =
    (nearly && isExact ? nearly : nearly && mismatch(butForSlips)) ??
    fileFaultOf(run, model, ran, isExact);
  if (wrong) return { outcome: failed(wrong) };
  if (!nearly) return { outcome: PASSED };
  const cause =
    nearly.cause.kind === "gave" ? { ...nearly.cause, kind: "gaveSlip" as const } : nearly.cause;
  return { outcome: PASSED, slip: { ...nearly, cause, symptom: "wording" } };
}

/** The outcome of a run that did not come to its own end. */
export function breakdownOf(run: Case, ran: Ran): Outcome {
  if (ran.kind === "unjudged") return ran.outcome;
  if (ran.kind === "ended" && isInconclusive(ran.end))
    return review({ kind: "inconclusive", code: run.command, end: ran.end });
  const pieces = ran.kind === "ran" ? ran.pieces : [];
  const { cause, place } = ran.kind === "ran" ? ran.crash! : { cause: ran, place: undefined };
  const symptom = place ? `${place.file} ${place.line}` : cause.kind;
  return failed({
    steps: shownOf(run, pieces, pieces),
    expected: { kind: "toWork" },
    cause,
    place,
    symptom,
  });
}

/** The output may be the solution's without the prompts of either, or with those of both. */
function mismatchOf(
  run: Case,
  model: Model,
  { pieces }: Finished,
  isExact: boolean,
  isSame: Sameness,
): Fault | undefined {
  const [bare, prompted] = [textOf(pieces, BARE), textOf(pieces, PROMPTED)];
  const without = differenceOf(model.bare, bare, isExact, isSame);
  const withPrompts = without && differenceOf(model.prompted, prompted, isExact, isSame);
  if (!without || !withPrompts) return undefined;
  // Prompts are shown as output only if one of the two prints them, and that explains more.
  const isPrinted = (bare === prompted) !== (model.bare === model.prompted);
  const [kinds, difference] =
    isPrinted && firstDifference(model.prompted, prompted) > firstDifference(model.bare, bare)
      ? [PROMPTED, withPrompts]
      : [BARE, without];
  const before = difference.given === undefined ? pieces : upToLine(pieces, kinds, difference.at);
  return { steps: shownOf(run, before, pieces), ...contrastOf(difference), symptom: "output" };
}

function fileFaultOf(run: Case, model: Model, ran: Finished, isExact: boolean): Fault | undefined {
  for (const [file, text] of Object.entries(model.files)) {
    const theirs = Object.hasOwn(ran.files, file) ? ran.files[file] : undefined;
    const difference = differenceOf(text, theirs ?? "", isExact, onlyIfEqual);
    if (theirs !== undefined && !difference) continue;
    const { expected, cause } = contrastOf(
      difference ?? { at: 0, wanted: undefined, given: undefined },
    );
    const line = (difference?.at ?? 0) + 1;
    const wanted = expected.kind === "toGive" ? expected.text : difference?.wanted;
    return {
      steps: shownOf(run, ran.pieces, ran.pieces),
      expected: { kind: "toWrite", file, line, text: wanted },
      cause: theirs === undefined ? { kind: "wroteNoFile" } : cause,
      symptom: `file ${file}`,
    };
  }
  return undefined;
}

export function contrastOf({ wanted, given }: Difference): Shown {
  const { want, got, isMarked } = contrasted(wanted ?? "", given ?? "");
  const expected: Shown["expected"] =
    wanted === undefined
      ? { kind: "toPrintNoMore" }
      : want === ""
        ? { kind: "toGiveBlankLine" }
        : { kind: "toGive", text: want };
  if (given === undefined) return { expected, cause: { kind: "gaveNoMore" } };
  if (got === "") return { expected, cause: { kind: "gaveBlankLine" } };
  return { expected, cause: { kind: isMarked ? "gaveLookAlike" : "gave", text: got } };
}

function shownOf(
  { command, input }: Case,
  shown: readonly Piece[],
  all: readonly Piece[],
): Fault["steps"] {
  return stepsOf(
    command,
    input,
    shown,
    all.some(([kind]) => kind === "prompt"),
  );
}
