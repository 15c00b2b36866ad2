// Containers in JavaScript: one is made for a capacity, and a removal returns its item.
import type { Action, Answer, Contract, Dialect } from "@tapete/judge/containers";
import { isThrown, isTruthy, valueText, type Returned } from "./values.js";
import type { NodeWork } from "./work.js";

export const CONTRACT: Contract = {
  isSized: true,
  removalGivesItem: true,
  lacks: ["create", "new", "dispose", "leak", "range"],
};

export function dialectOf(work: NodeWork): Dialect {
  return {
    ...CONTRACT,
    itemText: valueText,
    callText({ kind, names }, { action, item, onOther }) {
      const name = onOther ? "other" : kind;
      if (action === "create") return `const ${name} = ${names.create}(${valueText(item)})`;
      if (action === "add") return `${name}.${names.add}(${valueText(item)})`;
      return `${name}.${names[action === "remove" || action === "peek" ? action : "isEmpty"]}()`;
    },
    answerOf: (_, action, sent) =>
      isThrown(sent) ? { ...work.explain(sent), broke: true } : answerOf(action, sent as Returned),
    expectedOf: (action, right) => ({
      kind: "toGive",
      text: right === false && givesItem(action) ? "undefined" : String(right),
    }),
    explain: (ending) => work.explain(ending),
  };
}

function answerOf(action: Action, sent: Returned): Answer {
  const isYes = isTruthy(sent);
  if (typeof sent === "object") {
    if ("byGetter" in sent)
      return { cause: { kind: "gaveByGetter", text: String(sent.byGetter) }, isYes };
    // No item reads like this.
    return { cause: { kind: "gaveOtherObject", text: sent.otherObject }, isYes, item: "" };
  }
  const cause = { kind: "gave", text: String(sent) } as const;
  if (!givesItem(action))
    return { cause, isYes, agreed: typeof sent === "boolean" ? sent : undefined };
  if (sent === "undefined") return { cause, isYes, agreed: false };
  return sent === true ? { cause, isYes } : { cause, isYes, agreed: true, item: cause.text };
}

function givesItem(action: Action): boolean {
  return action === "peek" || action === "remove";
}
