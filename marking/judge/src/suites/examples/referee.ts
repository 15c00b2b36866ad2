// Judges the answer to one example.
import { contrasted } from "../../model/contrast.js";
import { isInconclusive } from "../../model/limits.js";
import { failed, review, type Fault, type Outcome } from "../../model/outcome/outcome.js";
import { shortened, withoutAddresses, withoutBlankEdges } from "../../model/text.js";
import type { Example } from "./doctest-file.js";
import type { Answer, Returned } from "./interpreter.js";
import { inPlainForms, isWanted, isWantedError } from "./matching.js";

const LONGEST_OUTPUT = 1000;

/** What an answer is held to, from how the solution gives it. With no solution, printing or returning will do. */
export interface Criteria {
  /** Whether its own code prints. If not, whatever the work prints is left out. */
  readonly prints?: boolean | undefined;
  readonly returns?: boolean | undefined;
  /** Whether its error has the language's own message, so that only the type counts. */
  readonly ignoresMessage?: boolean | undefined;
  /** Whether no difference of form is forgiven. */
  readonly isExact: boolean;
}

export function passes(example: Example, answer: Answer, criteria: Criteria): boolean {
  const { prints, returns, isExact } = criteria;
  if (answer.kind === "ended") return false;
  if (answer.kind === "raised")
    return isWantedError(example, answer, isExact, criteria.ignoresMessage);
  if ((returns && !answer.hasValue) || returnsInstead(answer, criteria)) return false;
  if (isExact) return isWanted(example, answer.output, true);
  const outputs = [...(prints === false ? [] : [answer.output]), ...(prints ? [] : [answer.shown])];
  return outputs.some(
    (output) =>
      isWanted(example, output) || isWanted(example, inPlainForms(output, answer, example.want)),
  );
}

function returnsInstead(
  { hasValue, output, shown }: Returned,
  { prints, returns }: Criteria,
): boolean {
  return prints === true && returns === false && hasValue && output === shown;
}

/**
 * What a check gets for an example that did not pass, after the examples `before` it. Its `subject`
 * is the same for the examples that one fault would fail.
 */
export function outcomeOf(
  example: Example,
  answer: Answer,
  criteria: Criteria,
  before: readonly Example[] = [],
  subject = "",
): Outcome {
  if (answer.kind === "raised" && (answer.unusable || answer.outcome.status === "review"))
    return answer.outcome;
  if (answer.kind === "ended" && isInconclusive(answer.end))
    return review({ kind: "inconclusive", code: example.code, end: answer.end });

  const steps = [...before, example]
    .map(({ code }) => code)
    .join("\n")
    .split("\n");
  const expected = expectedOf(example);
  const symptom = `${answer.kind} ${subject}`;
  if (answer.kind === "ended")
    return failed({
      steps,
      expected,
      cause: { kind: "ended", end: answer.end },
      place: answer.place,
      symptom,
    });
  if (answer.kind === "returned") {
    const mismatch = mismatchOf(example, answer, criteria);
    const isShown =
      criteria.prints === true || criteria.isExact || mismatch.cause.kind === "printed";
    const printed = isShown ? undefined : tidied(ownOutputOf(answer)) || undefined;
    return failed({ steps, expected, symptom, printed, ...mismatch });
  }
  if (answer.outcome.status === "review") return answer.outcome;
  const { cause, place } = answer.outcome.fault;
  return failed({
    steps,
    expected,
    cause,
    place,
    printed: tidied(answer.output ?? "") || undefined,
    symptom: place ? `${place.file} ${place.line}` : answer.text,
  });
}

function expectedOf({ want, exception }: Example): Fault["expected"] {
  if (exception !== undefined) return { kind: "toRaise", text: tidied(exception) };
  if (want === "") return { kind: "toWork" };
  return { kind: "toGive", text: tidied(want.replace(/^<BLANKLINE>/gm, "")) };
}

function mismatchOf(
  example: Example,
  answer: Returned,
  criteria: Criteria,
): Pick<Fault, "cause"> & Partial<Pick<Fault, "expected">> {
  const output = criteria.prints || criteria.isExact ? answer.output : answer.shown;
  const printed = ownOutputOf(answer);
  const isPrinted = criteria.returns !== false || criteria.prints === false;
  if (
    example.want !== "" &&
    isPrinted &&
    isWanted(example, criteria.prints ? output : printed, criteria.isExact)
  )
    return { cause: { kind: "printed", text: tidied(printed) } };
  if (returnsInstead(answer, criteria))
    return { cause: { kind: "returned", text: tidied(output) } };
  if (output === "") return { cause: { kind: "gaveNothing" } };
  if (example.want === "") return { cause: { kind: "gaveUnasked", text: tidied(output) } };
  if (example.exception !== undefined) return { cause: { kind: "gave", text: tidied(output) } };

  const [wanted, given] = [example.want.replace(/^<BLANKLINE>/gm, ""), output].map((text) =>
    withoutAddresses(criteria.isExact ? text.replace(/\n$/, "") : withoutBlankEdges(text)),
  );
  const { want, got, isMarked } = contrasted(wanted!, given!);
  return {
    expected: { kind: "toGive", text: want },
    cause: { kind: isMarked ? "gaveLookAlike" : "gave", text: got },
  };
}

/** What the work printed on its own. */
function ownOutputOf({ output, shown }: Returned): string {
  return output.endsWith(shown) ? output.slice(0, output.length - shown.length) : output;
}

function tidied(output: string): string {
  return shortened(withoutAddresses(output.replace(/\n$/, "")), LONGEST_OUTPUT);
}

export function isSameAnswer(one: Answer, other: Answer): boolean {
  const textOf = (answer: Answer): string =>
    answer.kind === "returned"
      ? answer.output
      : answer.kind === "raised"
        ? answer.text
        : answer.end.cause;
  return (
    one.kind === other.kind && withoutAddresses(textOf(one)) === withoutAddresses(textOf(other))
  );
}
