import { inspect } from "node:util";
import { ODD_ITEMS } from "../../suites/containers/calls.js";
import type { Dialect } from "../../suites/containers/dialect.js";
import { shortened } from "../../text.js";

export const METHODS = {
  queue: {
    create: "createQueue",
    add: "enqueue",
    remove: "dequeue",
    peek: "peek",
    isEmpty: "isEmpty",
  },
  stack: { create: "createStack", add: "push", remove: "pop", peek: "peek", isEmpty: "isEmpty" },
} as const;

const LONGEST_VALUE = 80;

/** A value as text. */
export function valueText(value: unknown): string {
  if (typeof value === "string") return shortened(JSON.stringify(value), LONGEST_VALUE);
  if (Object(value) !== value) return String(value);
  return shortened(inspect(value, { depth: 0, breakLength: Infinity }), LONGEST_VALUE);
}

/** What the driver says of a call that returned. An object that was never an item passes for none. */
export type Returned = boolean | string | { otherObject: string } | { byGetter: boolean };

export const JAVASCRIPT: Dialect = {
  language: "javascript",
  itemText: (item) => (item > 0 ? String(item) : valueText(ODD_ITEMS[-item - 1])),
  expectedOf: (answer) => ({ kind: "toGive", text: String(answer) }),
  causeOf(given) {
    const answer = given as Returned;
    if (typeof answer !== "object") return { kind: "gave", text: String(answer) };
    return "byGetter" in answer
      ? { kind: "gaveByGetter", text: String(answer.byGetter) }
      : { kind: "gaveOtherObject", text: answer.otherObject };
  },
  callText(kind, { action, argument }, container) {
    const name = container === 0 ? kind : "other";
    const methods = METHODS[kind];
    if (action === "create") return `const ${name} = ${methods.create}(${argument})`;
    if (action === "add") return `${name}.${methods.add}(${this.itemText(argument)})`;
    return `${name}.${methods[action === "remove" || action === "peek" ? action : "isEmpty"]}()`;
  },
};
