import { NAMES, type Call, type Kind } from "./calls.js";
import type { Run } from "./runs.js";
import { valueText } from "./values.js";

// Calls in writing: as steps, as JavaScript, and in the short form that `trace` reads.

/** As in `enqueue(1)`. */
export function callText(kind: Kind, { action, item }: Call, argument = valueText(item)): string {
  return `${NAMES[kind][action]}(${action === "add" ? argument : ""})`;
}

/** As in `dequeue(), enqueue(i) for i from 49 to 300`. */
export function runText(kind: Kind, run: Run): string {
  if (run.count === 1) return callText(kind, run.body[0]!);
  const [first, last] = bounds(run);
  const body = run.body.map((call) => callText(kind, call, "i"));
  return `${body.join(", ")} for i from ${first} to ${last}`;
}

/** Statements to paste under the factory. */
export function toCode(kind: Kind, capacity: number, runs: readonly Run[]): string {
  const lines: string[] = [];
  const declared = new Map<unknown, string>();
  const declare = (key: unknown, name: string, value: string): string => {
    if (!declared.has(key)) {
      declared.set(key, name);
      lines.push(`const ${name} = ${value};`);
    }
    return declared.get(key)!;
  };

  for (const run of runs) {
    const call = run.body[0]!;
    const name = call.onOther ? "other" : kind;
    declare(name, name, `${NAMES[kind].create}(${capacity})`);
    if (run.count === 1) {
      // An object gets a name, because adding one twice differs from adding two that look alike.
      const argument = isPlain(call.item)
        ? undefined
        : declare(call.item, `item${declared.size}`, valueText(call.item));
      lines.push(`${name}.${callText(kind, call, argument)};`);
    } else {
      const [first, last] = bounds(run);
      const body = run.body.map((each) => `${name}.${callText(kind, each, "i")};`).join(" ");
      const loop = `for (let i = ${first}; i <= ${last}; i++)`;
      lines.push(run.body.length === 1 ? `${loop} ${body}` : `${loop} { ${body} }`);
    }
  }
  return lines.join("\n");
}

/** The short form, which has no way to write a second container, an object or a loop of two calls. */
export function toShortForm(kind: Kind, runs: readonly Run[]): string | undefined {
  const calls = runs.flatMap(({ body }) => body);
  if (calls.length > runs.length) return undefined;
  if (calls.some(({ onOther, item }) => onOther || !isPlain(item))) return undefined;
  const words = runs.map((run) => {
    const { action, item } = run.body[0]!;
    const name = NAMES[kind][action];
    if (action !== "add") return run.count === 1 ? name : `${name} x${run.count}`;
    if (run.count > 1) return `${name} ${bounds(run).join("..")}`;
    return `${name} ${typeof item === "string" ? `'${item}'` : valueText(item)}`;
  });
  // Reads alone would not say which kind to trace.
  const namesKind = calls.some(({ action }) => action === "add" || action === "remove");
  return [...words, ...(namesKind ? [] : [NAMES[kind].remove])].join(", ");
}

/** The first and last values of a loop's counter, which is the item if the loop adds one. */
function bounds({ body, count }: Run): [number, number] {
  const first = Number(body.find(({ action }) => action === "add")?.item ?? 1);
  return [first, first + count - 1];
}

function isPlain(item: unknown): boolean {
  return typeof item !== "object" || item === null;
}
