// Containers in Pascal: every call gives a Boolean, and a read puts its card in a variable.
import type { Action, Answer, Contract, Dialect, Names } from "@tapete/judge/containers";
import { cardsOf } from "@tapete/judge/game";
import { missingName, type Cause, type Source } from "@tapete/judge/model";
import type { Builder } from "./builder.js";
import { identifiersIn } from "./source-text.js";

export const CONTRACT: Contract = {
  isSized: false,
  removalGivesItem: false,
  lacks: ["peek", "falsy", "identity"],
};

/** What the driver sends for a routine that it could not call. */
export const LACKING = "lacking";

const textOf = (flag: boolean): string => (flag ? "True" : "False");
const said = (flag: boolean): Answer => ({
  cause: { kind: "gave", text: textOf(flag) },
  isYes: flag,
  agreed: flag,
});
const [YES, NO] = [said(true), said(false)];
const NEVER_SET: Answer = { cause: { kind: "neverSet" } };

export function routineOf(names: Names, action: Action): string {
  return (names as Partial<Record<Action, string>>)[action] ?? names.isEmpty;
}

/** Why one of a unit's routines could not be called. */
export function lackOf(unit: string | undefined, source: Uint8Array, routine: string): Cause {
  const names = [...identifiersIn(source)];
  return names.some((name) => name.toLowerCase() === routine.toLowerCase())
    ? { kind: "notInInterface", routine }
    : missingName(unit, routine, names);
}

export function dialectOf(builder: Builder, source: Source): Dialect {
  const cards = cardsOf(builder.lab.deck!);
  const lacks = new Map<string, Answer>();

  /** As the driver's `CardOf` has it. The first items are the deck in order. */
  function itemText(item: unknown): string {
    const index = Number(item) - 1;
    return cards[(index + 5 * Math.floor(index / cards.length)) % cards.length]!;
  }

  return {
    ...CONTRACT,
    itemText,
    callText({ kind, names }, { action, item, onOther }) {
      const record = `${kind === "queue" ? "que" : "sta"}${onOther ? "2" : ""}`;
      const second = action === "add" ? `, ${itemText(item)}` : action === "peek" ? ", x" : "";
      return `${routineOf(names, action)}(${record}${second})`;
    },
    answerOf({ part, names }, action, sent) {
      if (sent === LACKING) {
        const routine = routineOf(names, action);
        if (!lacks.has(routine))
          lacks.set(routine, { cause: lackOf(part, source.compilable, routine), broke: true });
        return lacks.get(routine)!;
      }
      const [flag, card] = (Array.isArray(sent) ? sent : [sent]) as [unknown, (string | null)?];
      const answer = flag === true ? YES : flag === false ? NO : NEVER_SET;
      if (action !== "peek") return answer;
      const item = card ?? undefined;
      return {
        cause: { kind: "gaveItem", result: answer.cause, item },
        isYes: answer.isYes,
        agreed: answer.agreed,
        item,
      };
    },
    expectedOf: (action, right) =>
      action === "peek" && typeof right === "string"
        ? { kind: "toGiveItem", result: textOf(true), item: right }
        : { kind: "toGive", text: textOf(right !== false) },
    explain: (ending) => builder.crash(ending),
  };
}
