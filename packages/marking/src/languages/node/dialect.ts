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

/** A value as text. An object that was never an item cannot read the same as one that was. */
export function valueText(value: unknown): string {
  if (typeof value === "string") return shortened(JSON.stringify(value), LONGEST_VALUE);
  if (Object(value) !== value) return String(value);
  const text = shortened(inspect(value, { depth: 0, breakLength: Infinity }), LONGEST_VALUE);
  return ODD_ITEMS.includes(value) ? text : `another object, ${text}`;
}

export const JAVASCRIPT: Dialect = {
  language: "javascript",
  itemText: (item) => (item > 0 ? String(item) : valueText(ODD_ITEMS[-item - 1])),
  answerText: String,
  callText(kind, { action, argument }, container) {
    const name = container === 0 ? kind : "other";
    const methods = METHODS[kind];
    if (action === "create") return `const ${name} = ${methods.create}(${argument})`;
    if (action === "add") return `${name}.${methods.add}(${this.itemText(argument)})`;
    return `${name}.${methods[action === "remove" || action === "peek" ? action : "isEmpty"]}()`;
  },
};
