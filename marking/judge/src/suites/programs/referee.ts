// Judges one run of a program by itself. Whether other words are wrong ones takes all of its runs.
import { isInconclusive } from "../../model/limits.js";
import { failed, review, type Fault, type NotPassed } from "../../model/outcome/outcome.js";
import { isOffInLastPlace, isSameButForZeros } from "./answers/numbers.js";
import { butForSlips } from "./answers/slips.js";
import type { Case } from "./cases.js";
import { fileFaultOf } from "./files.js";
import { butForNoise, onlyIfEqual, type Sameness } from "./lines.js";
import { mismatchOf } from "./mismatch.js";
import {
  BARE,
  plainly,
  questionsIn,
  stepsOf,
  textOf,
  typedLines,
  withoutCodes,
} from "./terminal.js";
import { answeredOf, type Trial } from "./trial.js";
import type { Finished, Piece, Ran } from "./work.js";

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
    return { kind: "settled", outcome: failed({ ...fault, steps: stepsOf(trial, pieces) }) };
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
    steps: stepsOf(run, pieces),
    expected: { kind: "toWork" },
    cause,
    place,
    symptom,
  });
}

/** The solution's last question is only a pause if an empty line answers it, and nothing follows. */
function unreadFaultOf(
  { input, model: { pieces = [] } }: Trial,
  { unreadLines = 0 }: Finished,
): Omit<Fault, "steps"> | undefined {
  const questions = questionsIn(pieces);
  const after = pieces.slice(pieces.findLastIndex(([kind]) => kind === "typed") + 1);
  if (questions.at(-1)?.typed.trim() === "" && textOf(after, BARE).trim() === "") questions.pop();
  const read = typedLines(input).length - unreadLines;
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
