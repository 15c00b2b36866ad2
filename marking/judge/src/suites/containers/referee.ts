// Judges the answers to one script against a plain array.
import type { Storage } from "@tapete/card-adt/storage";
import type { Doubt } from "../../model/outcome/doubt.js";
import type { Expected } from "../../model/outcome/expected.js";
import type { Answer, Behaviour, Dialect } from "./dialect.js";
import type { ContainerScript } from "./scripts.js";

export interface WrongAnswer {
  /** Which call of the script. */
  readonly at: number;
  readonly expected: Expected;
  readonly behaviour: Behaviour;
  /** If it loses no item, the check that it is charged to. */
  readonly slip?: "results" | "peek" | "isEmpty" | "range";
  /** Whether, if an item is lost later on, this is the first sign of it. */
  readonly isSymptom?: boolean;
  /** Whether it takes more than the referee to see it, so that no shorter script is looked for. */
  readonly needsWhole?: boolean;
  readonly storage?: Storage | undefined;
}

export interface Faults {
  /** An item was lost, invented or misordered, or a call did not come back. */
  readonly fault?: WrongAnswer | undefined;
  readonly slips: readonly WrongAnswer[];
  readonly doubt?: Doubt | undefined;
}

/** Whether an add, past the room that a container must have, put its item in. */
type Accepts = (held: number, answer: Answer) => boolean;

/** `last` is what became of the call after the last answer, if it ended the driver. */
export function referee(
  script: ContainerScript,
  answers: readonly Answer[],
  last: Behaviour | undefined,
  dialect: Dialect,
): Faults {
  const asReported = replay(script, answers, last, dialect, (_, { isYes }) => isYes ?? true);
  if (!asReported.fault || script.room === undefined) return asReported;

  // Its results may be all that is wrong, so count instead the items that came out again.
  const drain = script.calls.findIndex(({ action }) => action === "stopIfEmpty");
  if (drain === -1) return asReported;
  const drained = script.calls
    .slice(drain, answers.length)
    .filter(({ action }) => action === "remove").length;
  const asObserved = replay(script, answers, last, dialect, (held) => held < drained);
  const isOnlyMisreported = !asObserved.fault || asObserved.fault === asObserved.falseClaim;
  return isOnlyMisreported ? asObserved : asReported;
}

function replay(
  { container: { kind }, calls, room = Infinity, mustRefuse }: ContainerScript,
  answers: readonly Answer[],
  last: Behaviour | undefined,
  dialect: Dialect,
  accepts: Accepts,
): Faults & { readonly falseClaim?: WrongAnswer | undefined } {
  /** What each container should hold, in the order of removal. */
  const models: string[][] = [[], []];
  const offered = new Set<string | undefined>();
  const slips: WrongAnswer[] = [];
  let hasRefused = false;
  let falseClaim: WrongAnswer | undefined;
  /** A wrong read becomes a fault if the removal gives no item by which to tell otherwise. */
  let wasPeekWrong = false;
  let at = 0;

  const wrong = (right: boolean | string): WrongAnswer => ({
    at,
    expected: dialect.expectedOf(calls[at]!.action, right),
    behaviour: answers[at]!,
  });
  const slip = (
    check: NonNullable<WrongAnswer["slip"]>,
    right: boolean | string,
    isSymptom = false,
  ): void =>
    void slips.push({ ...wrong(right), slip: check, isSymptom: isSymptom && !answers[at]!.broke });
  const lost = (fault: WrongAnswer): Faults => ({
    fault: (!fault.behaviour.broke && slips.find(({ isSymptom }) => isSymptom)) || fault,
    slips,
  });

  for (; at < answers.length; at++) {
    const answer = answers[at]!;
    const { action, item, onOther } = calls[at]!;
    const model = models[Number(onOther)]!;

    if (action === "create" && answer.broke) {
      return lost({ at, expected: { kind: "toCreate", container: kind }, behaviour: answer });
    } else if (action === "add") {
      const text = dialect.itemText(item);
      offered.add(text);
      if (model.length < room || (!answer.broke && accepts(model.length, answer))) {
        if (answer.broke) return lost(wrong(true));
        if (answer.agreed !== true) slip("results", true, answer.agreed === false);
        if (kind === "queue") model.push(text);
        else model.unshift(text);
      } else {
        if (answer.agreed === true) falseClaim ??= { ...wrong(false), needsWhole: true };
        else if (answer.agreed !== false) slip("results", false);
        hasRefused = true;
      }
    } else if (action === "stopIfEmpty" && mustRefuse && !hasRefused) {
      const fault: WrongAnswer = {
        at: calls.findLastIndex((each) => each.action === "add"),
        expected: { kind: "toRefuse", refusal: dialect.expectedOf("add", false) },
        behaviour: { cause: { kind: "acceptedAll", count: model.length } },
        needsWhole: true,
      };
      return { fault, slips };
    } else if (action === "isEmpty" || action === "stopIfEmpty") {
      const isEmpty = model.length === 0;
      if (action === "stopIfEmpty" && !answer.broke && answer.isYes !== false && !isEmpty)
        return lost(wrong(false));
      if (answer.broke || answer.isYes === !isEmpty) slip("isEmpty", isEmpty, true);
      else if (answer.agreed !== isEmpty) slip("results", isEmpty);
    } else if (action === "peek" || action === "remove") {
      const first = action === "peek" ? model[0] : model.shift();
      // A removal that only says yes is a convention, and so is null or an exception for empty.
      const isOnlyYes: boolean | undefined =
        action === "remove" &&
        answer.item === undefined &&
        !answer.broke &&
        !wasPeekWrong &&
        (answer.isYes || !dialect.removalGivesItem);
      const isWrongItem: boolean =
        first === undefined
          ? dialect.removalGivesItem && offered.has(answer.item)
          : answer.item !== first && !isOnlyYes;
      if (action === "peek") wasPeekWrong = isWrongItem && first !== undefined;

      if (isWrongItem && action === "peek" && dialect.removalGivesItem)
        slip("peek", first ?? false, true);
      else if (isWrongItem) return lost(wrong(first ?? false));
      else if (answer.agreed !== (first !== undefined)) slip("results", first ?? false);
    }
  }
  if (last)
    return {
      fault: { at: answers.length, expected: { kind: "toReturn" }, behaviour: last },
      slips,
    };
  return { fault: falseClaim, falseClaim, slips };
}
