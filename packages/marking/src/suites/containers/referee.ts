import { LinkedQueue, LinkedStack } from "@tapete/card-adt/linked";
import type { Storage } from "@tapete/card-adt/storage";
import type { Cause } from "../../outcome/cause.js";
import type { Doubt } from "../../outcome/doubt.js";
import type { Expected } from "../../outcome/expected.js";
import type { Transcript } from "../../process/scripts.js";
import type { Ending } from "../../process/run.js";
import type { ContainerScript, Kind } from "./calls.js";
import { isThrown, isYes, type Dialect, type Thrown } from "./dialect.js";

/** An answer that is not the expected one. */
export interface Deviation {
  /** Which call of the script. */
  readonly at: number;
  readonly expected: Expected;
  readonly actual: Cause | Thrown | Ending;
  readonly storage?: Storage | undefined;
}

/** A deviation that loses no item, and so is charged to a check of its own. */
export interface Slip extends Deviation {
  readonly check: "results" | "peek" | "isEmpty" | "range";
  /** Whether, if an item is lost later on, this is the first sign of it. */
  readonly isSymptom: boolean;
}

export interface Verdict {
  /** An item was lost, invented or misordered, or a call did not come back. */
  readonly fault?: Deviation | undefined;
  readonly slips: readonly Slip[];
  /** Why it cannot be judged. */
  readonly doubt?: Doubt | undefined;
}

/** Whether an add, past the room that a container must have, put its item in. */
type Accepts = (held: number, answer: unknown) => boolean;

/** Judges a transcript against our own containers. */
export function referee(
  script: ContainerScript,
  transcript: Transcript,
  dialect: Dialect,
): Verdict {
  const byItsWord = replay(script, transcript, dialect, (_, answer) => isYes(answer));
  if (!byItsWord.fault || script.room === undefined) return byItsWord;

  // Its results may be all that is wrong, so count instead the items that came out again.
  const drain = script.calls.findIndex(({ action }) => action === "stopIfEmpty");
  const drained = script.calls
    .slice(drain, transcript.answers.length)
    .filter(({ action }) => action === "remove").length;
  const byItsDeeds = replay(script, transcript, dialect, (held) => held < drained);
  const isOnlyItsWord = !byItsDeeds.fault || byItsDeeds.fault === byItsDeeds.falseClaim;
  return isOnlyItsWord ? byItsDeeds : byItsWord;
}

function replay(
  { kind, calls, room = Infinity, mustRefuse }: ContainerScript,
  { answers, ending }: Transcript,
  dialect: Dialect,
  accepts: Accepts,
): Verdict & { readonly falseClaim?: Deviation | undefined } {
  const isPascal = dialect.language === "pascal";
  const models = [modelOf(kind), modelOf(kind)];
  const offered = new Set<string>();
  const slips: Slip[] = [];
  let model = models[0]!;
  let hasRefused = false;
  let falseClaim: Deviation | undefined;
  /** A wrong read, which becomes a fault if a removal gives no item by which to tell otherwise. */
  let wrongPeek: Deviation | undefined;
  let at = 0;
  let answer: unknown;

  const deviation = (expected: unknown): Deviation => ({
    at,
    expected: dialect.expectedOf(expected),
    actual: isThrown(answer) ? answer : dialect.causeOf(answer),
  });
  const slip = (check: Slip["check"], expected: unknown, isSymptom = false): void => {
    slips.push({ ...deviation(expected), check, isSymptom: isSymptom && !isThrown(answer) });
  };
  const lost = (fault: Deviation): Verdict => ({
    fault: ("kind" in fault.actual && slips.find((each) => each.isSymptom)) || fault,
    slips,
  });

  for (; at < calls.length; at++) {
    const { action, argument } = calls[at]!;
    const first = model.peek();
    answer = answers[at];
    if (at >= answers.length) {
      if (!ending) break;
      return { fault: { at, expected: { kind: "toReturn" }, actual: ending }, slips };
    }
    if (action === kind) model = models[argument]!;
    else if (action === "create") {
      if (isThrown(answer))
        return lost({ at, expected: { kind: "toCreate", container: kind }, actual: answer });
    } else if (action === "add") {
      offered.add(dialect.itemText(argument));
      if (model.size() < room || accepts(model.size(), answer)) {
        if (isThrown(answer)) return lost(deviation(true));
        if (answer !== true) slip("results", true, answer === false);
        model.add(dialect.itemText(argument));
      } else {
        if (answer === true) falseClaim ??= deviation(false);
        else if (answer !== false) slip("results", false);
        hasRefused = true;
      }
    } else if (action === "isEmpty" || action === "stopIfEmpty") {
      if (action === "stopIfEmpty" && mustRefuse && !hasRefused) {
        const expected: Expected = { kind: "toRefuse", result: isPascal ? "False" : "false" };
        return {
          fault: {
            at: calls.findLastIndex((each) => each.action === "add"),
            expected,
            actual: { kind: "acceptedAll", count: model.size() },
          },
          slips,
        };
      }
      const isEmpty = first === undefined;
      if (action === "stopIfEmpty" && isYes(answer) && !isEmpty) return lost(deviation(false));
      if (isThrown(answer) || (isYes(answer) !== isEmpty && answer !== "unset"))
        slip("isEmpty", isEmpty, true);
      else if (answer !== isEmpty) slip("results", isEmpty);
    } else if (isPascal && (action === "peek" || action === "remove")) {
      const [flag, card] = (
        action === "peek" && Array.isArray(answer) ? answer : [answer]
      ) as unknown[];
      const expected =
        action === "peek" && first !== undefined ? [true, first] : first !== undefined;
      if (isThrown(answer) || (Array.isArray(expected) && card !== first))
        return lost(deviation(expected));
      if (flag !== (first !== undefined)) slip("results", expected);
      if (action === "remove") model.remove();
    } else if (action === "peek" || action === "remove") {
      const given =
        typeof answer === "string" || typeof answer === "boolean" ? String(answer) : undefined;
      const expected = first ?? "undefined";
      if (action === "peek") wrongPeek = undefined;
      else model.remove();
      if (given === expected) continue;

      // null or an exception for empty is a convention, and so is true for a removal, as in Pascal.
      if (first === undefined && !offered.has(given ?? "")) slip("results", expected);
      else if (action === "peek") {
        slip("peek", expected, true);
        wrongPeek = deviation(expected);
      } else if (answer !== true || wrongPeek) return lost(deviation(expected));
      else slip("results", expected);
    }
  }
  return { fault: falseClaim, falseClaim, slips };
}

interface Model {
  add(item: string): void;
  remove(): void;
  peek(): string | undefined;
  size(): number;
}

function modelOf(kind: Kind): Model {
  const items = kind === "queue" ? new LinkedQueue<string>() : new LinkedStack<string>();
  return {
    add: (item) => (items instanceof LinkedQueue ? items.enqueue(item) : items.push(item)),
    remove: () => (items instanceof LinkedQueue ? items.dequeue() : items.pop()),
    peek: () => items.peek(),
    size: () => items.size,
  };
}
