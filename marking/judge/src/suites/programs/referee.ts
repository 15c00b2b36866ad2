// Judges one run of a program by itself. Whether other words are wrong ones takes all of its runs.
import { firstDifference } from "../../model/contrast.js";
import { isInconclusive } from "../../model/limits.js";
import { failed, review, type Fault, type NotPassed } from "../../model/outcome/outcome.js";
import { linesOf } from "../../model/text.js";
import { isOffInLastPlace, isSameButForZeros } from "./answers/numbers.js";
import { butForSlips } from "./answers/slips.js";
import type { Answered } from "./answers/wording.js";
import type { Case } from "./cases.js";
import { fileFaultOf } from "./files.js";
import { butForNoise, contrastOf, differenceOf, onlyIfEqual, type Sameness } from "./lines.js";
import {
  abridged,
  BARE,
  PROMPTED,
  questionsIn,
  stepsOf,
  textOf,
  upToLine,
  withoutCodes,
  withPrintedPrompts,
} from "./terminal.js";
import type { Finished, Piece, Ran } from "./work.js";

/** What the solution does. An older handout, and a lab with no solution, lack what is optional. */
export interface Model extends Pick<Finished, "files" | "deleted"> {
  readonly bare: string;
  readonly prompted: string;
  readonly pieces?: readonly Piece[] | undefined;
  /** What it printed of its own strings. */
  readonly phrases?: readonly string[] | undefined;
  readonly seconds?: number | undefined;
}

/** A case, with all that it takes to judge a run of it. */
export interface Trial extends Case {
  readonly model: Model;
  readonly isExact: boolean;
  /** The text of each given file, by its path. */
  readonly given: ReadonlyMap<string, string>;
}

export type Finding =
  | { readonly kind: "same" }
  /** The output differs: by slips, by 1 in a last decimal place, or by more. */
  | { readonly kind: "slip" | "lastPlace" | "other"; readonly fault: Fault }
  /** No other run can change this outcome. */
  | { readonly kind: "settled"; readonly outcome: NotPassed };

export function findingOf(trial: Trial, ran: Ran): Finding {
  if (ran.kind !== "ran" || ran.crash) return { kind: "settled", outcome: breakdownOf(trial, ran) };
  const { model, isExact } = trial;
  const pieces = isExact ? ran.pieces : plainly(ran.pieces);
  const output = outputFinding(trial, pieces);
  const fault = unreadFaultOf(trial, ran) ?? fileFaultOf(model, ran, trial.given, isExact);
  if (fault)
    return { kind: "settled", outcome: failed({ ...fault, steps: shownOf(trial, pieces) }) };
  return isExact && output.kind === "other"
    ? { kind: "settled", outcome: failed(output.fault) }
    : output;
}

/** The outcome of a run that did not come to its own end. */
export function breakdownOf(run: Case, ran: Ran): NotPassed {
  if (ran.kind === "unjudged") return ran.outcome;
  if (ran.kind === "ended" && isInconclusive(ran.end))
    return review({ kind: "inconclusive", code: run.command, end: ran.end });
  const pieces = ran.kind === "ran" ? plainly(ran.pieces) : [];
  const { cause, place }: NonNullable<Finished["crash"]> =
    ran.kind === "ran" ? ran.crash! : { cause: { kind: "ended", end: ran.end }, place: ran.place };
  // A loop is stopped on any of its lines.
  const symptom = place && ran.kind === "ran" ? `${place.file} ${place.line}` : cause.kind;
  return failed({
    steps: shownOf(run, pieces),
    expected: { kind: "toWork" },
    cause,
    place,
    symptom,
  });
}

export function answeredOf({ args, input, model }: Trial): Answered {
  const lines = input === "" ? [] : linesOf(input.replace(/\n$/, ""));
  return { input: [...args, ...lines], output: withoutCodes(model.bare), phrases: model.phrases };
}

export function plainly(pieces: readonly Piece[]): Piece[] {
  return pieces.map(([kind, text]) => [kind, withoutCodes(text)]);
}

/** The solution's last question is only a pause if an empty line answers it, and nothing follows. */
function unreadFaultOf(
  { input, model: { pieces = [] } }: Trial,
  { unreadLines = 0 }: Finished,
): Omit<Fault, "steps"> | undefined {
  const questions = questionsIn(pieces);
  const after = pieces.slice(pieces.findLastIndex(([kind]) => kind === "typed") + 1);
  if (questions.at(-1)?.typed.trim() === "" && textOf(after, BARE).trim() === "") questions.pop();
  const read = linesOf(input.replace(/\n$/, "")).length - unreadLines;
  const unread = unreadLines > 0 && questions.slice(read).find(({ prompt }) => prompt !== "");
  if (!unread) return undefined;
  const expected = {
    kind: "toAsk",
    prompt: withoutCodes(unread.prompt).trim(),
    line: unread.typed,
  } as const;
  return { expected, cause: { kind: "leftUnread" }, symptom: "unread" };
}

function outputFinding(trial: Trial, pieces: readonly Piece[]): Finding {
  const fault = mismatchOf(trial, pieces, trial.isExact ? onlyIfEqual : butForNoise);
  if (!fault) return { kind: "same" };
  if (trial.isExact) return { kind: "other", fault };

  const answered = answeredOf(trial);
  const unslipped = mismatchOf(trial, pieces, butForSlips(answered));
  if (!unslipped) {
    const first = fault.cause.kind === "thenPrinted" ? fault.cause.cause : fault.cause;
    const cause = first.kind === "gave" ? { ...first, kind: "gaveSlip" as const } : first;
    return { kind: "slip", fault: { ...fault, cause, symptom: "wording" } };
  }
  const isNearly: Sameness = (a, b) => isSameButForZeros(a, b) || isOffInLastPlace(a, b);
  const wrong = mismatchOf(trial, pieces, butForSlips(answered, isNearly));
  return wrong ? { kind: "other", fault: wrong } : { kind: "lastPlace", fault: unslipped };
}

/** The output may be the solution's without the prompts of either, or with those of both. */
function mismatchOf(trial: Trial, pieces: readonly Piece[], isSame: Sameness): Fault | undefined {
  const { model, isExact } = trial;
  const [bare, prompted] = [model.bare, model.prompted].map((text) =>
    isExact ? text : withoutCodes(text),
  ) as [string, string];
  const readings = [
    { wanted: bare, pieces, kinds: BARE },
    { wanted: prompted, pieces, kinds: PROMPTED },
    ...(isExact
      ? []
      : [{ wanted: bare, pieces: withPrintedPrompts(pieces, model.pieces ?? []), kinds: BARE }]),
  ].map((each) => ({ ...each, text: textOf(each.pieces, each.kinds) }));
  if (readings.some(({ wanted, text }) => !differenceOf(wanted, text, isExact, isSame)))
    return undefined;

  // Prompts are shown as output only if one of the two prints them, and that explains more.
  const isPrinted = (readings[0]!.text === readings[1]!.text) !== (bare === prompted);
  const reachOf = ({ wanted, text }: (typeof readings)[0]): number => firstDifference(wanted, text);
  const best = readings
    .filter(({ kinds }) => isPrinted || kinds === BARE)
    .reduce((furthest, each) => (reachOf(each) > reachOf(furthest) ? each : furthest));
  const difference = differenceOf(best.wanted, best.text, isExact, isSame)!;
  const hasEnded = difference.given === undefined;
  const before = hasEnded ? best.pieces : upToLine(best.pieces, best.kinds, difference.at);
  const rest = linesOf(best.text)
    .slice(difference.at + 1)
    .join("\n")
    .trimEnd();
  const { expected, cause } = contrastOf(difference);
  return {
    steps: shownOf(trial, before, pieces),
    expected,
    cause:
      hasEnded || rest === ""
        ? cause
        : { kind: "thenPrinted", cause, text: abridged(rest).join("\n") },
    symptom: "output",
  };
}

export function shownOf(
  { command, input }: Case,
  shown: readonly Piece[],
  all: readonly Piece[] = shown,
): Fault["steps"] {
  const isAsked = all.some(([kind]) => kind === "prompt");
  return stepsOf(command, input, shown, isAsked);
}
