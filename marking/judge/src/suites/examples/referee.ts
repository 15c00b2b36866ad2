// Judges the answer to one example.
import { isInconclusive } from "../../model/limits.js";
import type { Cause } from "../../model/outcome/cause.js";
import type { Expected } from "../../model/outcome/expected.js";
import { failed, review, type Outcome } from "../../model/outcome/outcome.js";
import { shortened, wordsIn } from "../../model/text.js";
import type { Example } from "./doctest-file.js";
import type { Answer, Returned } from "./interpreter.js";
import { isWanted, isWantedError } from "./matching.js";

const LONGEST_OUTPUT = 1000;

/** How the solution gives an example's output. */
export interface Manner {
  /** Whether its own code prints. If not, whatever the work prints is left out. */
  readonly prints: boolean;
  readonly returns: boolean;
}

/** With no `manner` to go by, either printing or returning will do. */
export function passes(example: Example, answer: Answer, manner: Manner | undefined): boolean {
  if (answer.kind === "ended") return false;
  if (answer.kind === "raised") return isWantedError(example, answer.text);
  if (manner?.returns && !answer.hasValue) return false;
  const outputs = manner
    ? [manner.prints ? answer.output : answer.shown]
    : [answer.output, answer.shown];
  return outputs.some((output) => isWanted(example, output));
}

/** What a check gets for an example that did not pass, after the examples `before` it. */
export function outcomeOf(
  example: Example,
  answer: Answer,
  manner: Manner | undefined,
  before: readonly Example[],
): Outcome {
  if (answer.kind === "raised" && (answer.unusable || answer.outcome.status === "review"))
    return answer.outcome;
  if (answer.kind === "ended" && isInconclusive(answer.end))
    return review({ kind: "inconclusive", code: example.code, end: answer.end });

  const steps = [...before, example].flatMap(({ code }) => code.split("\n"));
  const expected = expectedOf(example);
  // With its values taken out, one fault looks the same in every check.
  const symptom = [...new Set(wordsIn(example.code.replace(/'.*?'|".*?"/g, "")))].join(" ");
  if (answer.kind !== "raised") {
    const cause =
      answer.kind === "ended"
        ? { kind: answer.kind, end: answer.end }
        : causeOf(example, answer, manner);
    return failed({ steps, expected, cause, symptom: `${answer.kind} ${symptom}` });
  }
  if (answer.outcome.status === "review") return answer.outcome;
  const { cause, place } = answer.outcome.fault;
  return failed({
    steps,
    expected,
    cause,
    place,
    symptom: place ? `${place.file} ${place.line}` : answer.text,
  });
}

function expectedOf({ want, exception }: Example): Expected {
  if (exception !== undefined) return { kind: "toRaise", text: tidied(exception) };
  if (want === "") return { kind: "toWork" };
  return { kind: "toGive", text: tidied(want.replace(/^<BLANKLINE>/gm, "")) };
}

function causeOf(example: Example, answer: Returned, manner: Manner | undefined): Cause {
  const output = manner?.prints ? answer.output : answer.shown;
  const printed = answer.output.endsWith(answer.shown)
    ? answer.output.slice(0, answer.output.length - answer.shown.length)
    : answer.output;
  const isPrinted =
    manner && !manner.prints ? isWanted(example, printed) : isWanted(example, answer.output);
  if (example.want !== "" && isPrinted) return { kind: "printed", text: tidied(printed) };
  if (output === "") return { kind: "gaveNothing" };
  if (example.want === "") return { kind: "gaveUnasked", text: tidied(output) };
  const looksRight =
    output.replace(/[ \t]+$/gm, "").trimEnd() === example.want.replace(/ +$/gm, "").trimEnd();
  return { kind: looksRight ? "gaveOtherSpaces" : "gave", text: tidied(output) };
}

/** An object's address would make the same files read otherwise on each run. */
function tidied(output: string): string {
  return shortened(output.replace(/\n$/, "").replace(/ at 0x\w+/g, ""), LONGEST_OUTPUT);
}

export function isSameAnswer(one: Answer, other: Answer): boolean {
  const textOf = (answer: Answer): string =>
    answer.kind === "returned"
      ? answer.output
      : answer.kind === "raised"
        ? answer.text
        : answer.end.cause;
  return one.kind === other.kind && tidied(textOf(one)) === tidied(textOf(other));
}
