import { NAMES, type Call, type Kind, type Script } from "./calls.js";
import { valueText } from "./values.js";

// Calls in writing: as JavaScript, and in the short form that `trace` reads.

/** Like calls in a row. If they add, their items count up from the first one's. */
interface Run {
  readonly call: Call;
  readonly count: number;
}

const SHORTEST_FOLDED_RUN = 4;

/** As in `enqueue(1)`. */
export function callText(kind: Kind, { action, item }: Call, argument = valueText(item)): string {
  return `${NAMES[kind][action]}(${action === "add" ? argument : ""})`;
}

/** Statements to paste under the factory. */
export function toCode(kind: Kind, { capacity, calls }: Script): string {
  const lines: string[] = [];
  const declared = new Map<unknown, string>();
  const declare = (key: unknown, name: string, value: string): string => {
    if (!declared.has(key)) {
      declared.set(key, name);
      lines.push(`const ${name} = ${value};`);
    }
    return declared.get(key)!;
  };

  for (const { call, count } of runs(calls)) {
    const name = call.onOther ? "other" : kind;
    declare(name, name, `${NAMES[kind].create}(${capacity})`);
    if (count === 1) {
      // An object gets a name, because adding one twice differs from adding two that look alike.
      const argument = isPlain(call.item)
        ? undefined
        : declare(call.item, `item${declared.size}`, valueText(call.item));
      lines.push(`${name}.${callText(kind, call, argument)};`);
    } else {
      const first = call.action === "add" ? Number(call.item) : 1;
      const loop = `for (let i = ${first}; i <= ${first + count - 1}; i++)`;
      lines.push(`${loop} ${name}.${callText(kind, call, "i")};`);
    }
  }
  return lines.join("\n");
}

/** The short form, which has no way to write a second container or an object. */
export function toShortForm(kind: Kind, calls: readonly Call[]): string | undefined {
  if (calls.some(({ onOther, item }) => onOther || !isPlain(item))) return undefined;
  const words = runs(calls).map(({ call: { action, item }, count }) => {
    const name = NAMES[kind][action];
    if (action !== "add") return count === 1 ? name : `${name} x${count}`;
    if (count > 1) return `${name} ${Number(item)}..${Number(item) + count - 1}`;
    return `${name} ${typeof item === "string" ? `'${item}'` : valueText(item)}`;
  });
  // Reads alone would not say which kind to trace.
  const namesKind = calls.some(({ action }) => action === "add" || action === "remove");
  return [...words, ...(namesKind ? [] : [NAMES[kind].remove])].join(", ");
}

function runs(calls: readonly Call[]): Run[] {
  const found: Run[] = [];
  // The last call is the one that failed, so it always stands alone.
  for (let at = 0; at < calls.length; at += found.at(-1)!.count) {
    let count = 1;
    while (at + count < calls.length - 1 && follows(calls[at + count - 1]!, calls[at + count]!))
      count++;
    found.push({ call: calls[at]!, count: count >= SHORTEST_FOLDED_RUN ? count : 1 });
  }
  return found;
}

function follows(previous: Call, next: Call): boolean {
  if (previous.action !== next.action || previous.onOther !== next.onOther) return false;
  return (
    next.action !== "add" || (typeof previous.item === "number" && next.item === previous.item + 1)
  );
}

function isPlain(item: unknown): boolean {
  return typeof item !== "object" || item === null;
}
