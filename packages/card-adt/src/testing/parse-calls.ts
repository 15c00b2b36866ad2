import { add, call, NAMES, times, type Call, type Kind } from "./calls.js";

const MOST_CALLS = 10_000;
const WORDS = new Map<string, unknown>([
  ["true", true],
  ["false", false],
  ["null", null],
  ["undefined", undefined],
  ["NaN", NaN],
]);

/** Reads calls such as `enqueue 1, dequeue`. The kind is `undefined` when there are only reads. */
export function parseCalls(text: string): { kind: Kind | undefined; calls: Call[] } {
  const kinds = new Set<Kind>();
  const calls: Call[] = [];
  const parts = text.match(/(?:'[^']*'|"[^"]*"|[^,;\n])+/g) ?? [];
  for (const part of parts.map((each) => each.trim())) {
    if (part === "") continue;
    const [, name = "", bracketed, bare] = /^([a-z]+)\s*(?:\((.*)\)|(.*))$/is.exec(part) ?? [];
    const { kind, action } = findMethod(name, part);
    if (action === "add" || action === "remove") kinds.add(kind);
    calls.push(
      ...parseRun(action, (bracketed ?? bare ?? "").trim(), part, MOST_CALLS - calls.length),
    );
  }
  if (calls.length === 0)
    throw new RangeError('Cannot trace nothing: give calls such as "enqueue 1, dequeue"');
  if (kinds.size > 1)
    throw new RangeError("Cannot trace a queue and a stack at once: use one's calls");
  return { kind: [...kinds][0], calls };
}

function findMethod(name: string, part: string): { kind: Kind; action: Call["action"] } {
  for (const kind of ["queue", "stack"] as const) {
    for (const action of ["add", "remove", "peek", "isEmpty"] as const) {
      if (NAMES[kind][action].toLowerCase() === name.toLowerCase()) return { kind, action };
    }
  }
  throw new RangeError(`Cannot trace "${part}": use enqueue, dequeue, push, pop, peek or isEmpty`);
}

function parseRun(action: Call["action"], argument: string, part: string, room: number): Call[] {
  const repeated = (count: number, make: (index: number) => Call): Call[] => {
    if (count >= 1 && count <= room) return times(count, make);
    throw new RangeError(`Cannot trace "${part}": a trace has from 1 to ${MOST_CALLS} calls`);
  };
  if (action !== "add") {
    if (/^(x\d+)?$/.test(argument))
      return repeated(Number(argument.slice(1) || 1), () => call(action));
    throw new RangeError(`Cannot trace "${part}": that call takes no item. Is a comma missing?`);
  }
  const [, first, last] = /^(\d+)\.\.(\d+)$/.exec(argument)?.map(Number) ?? [];
  if (first === undefined || last === undefined)
    return repeated(1, () => add(parseItem(argument, part)));
  return repeated(last - first + 1, (index) => add(first + index));
}

function parseItem(text: string, part: string): unknown {
  if (/^('[^']*'|"[^"]*")$/.test(text)) return text.slice(1, -1);
  if (!/^\S+$/.test(text))
    throw new RangeError(`Cannot trace "${part}": give one item, then a comma`);
  if (WORDS.has(text)) return WORDS.get(text);
  return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}
