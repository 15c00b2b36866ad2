import { INSPECT } from "../inspect.js";
import { LinkedQueue, LinkedStack } from "../linked/index.js";
import type { Chain, Slots, Storage } from "./storage.js";

const MOST_CELLS = 20_000;
const MOST_NODES = 100;
const DEEPEST_OWNER = 2;
/** The names of a node's link onward, and of its link back. */
const LINKS = [/^_?(next|sig|seg)/i, /^_?(prev|below)/i];

type Field = [name: string, value: unknown];
type ItemText = (item: unknown) => string;

/**
 * How a container, ours or yours, stores its items, each written by `text`. It is `undefined` if
 * `#private` fields or a closure hide them. The container is left as it is.
 */
export function storageOf(
  container: unknown,
  text: (item: unknown) => string = String,
): Storage | undefined {
  if (container instanceof LinkedStack) return { from: "Cima", ...nodesOf(container, text) };
  if (container instanceof LinkedQueue) {
    const pointers = { Fin: Math.max(0, container.size - 1) };
    return { from: "Ini", ...nodesOf(container, text), pointers };
  }
  const shown = asShown(container);
  return slotsIn(shown, text, DEEPEST_OWNER) ?? chainIn(fieldsOf(shown), text);
}

function nodesOf(linked: Iterable<unknown>, text: ItemText): Omit<Chain, "from"> {
  return { items: Array.from(linked, (item) => text(item)), isWhole: true };
}

/** Our array containers show their slots, under the exercise's names, to `console.log`. */
function asShown(container: unknown): unknown {
  const custom = (container as Record<symbol, unknown> | undefined)?.[INSPECT];
  try {
    const shown: unknown = typeof custom === "function" && custom.call(container);
    return isObject(shown) ? shown : container;
  } catch {
    return container;
  }
}

/** The longest array in an object or, failing that, in one that it owns. */
function slotsIn(owner: unknown, text: ItemText, depth: number): Slots | undefined {
  const fields = fieldsOf(owner);
  const values = fields.map(([, value]) => value);
  const [array] = values.filter(isArray).sort((a, b) => b.length - a.length);
  if (array === undefined) {
    if (depth === 0) return undefined;
    return values.map((value) => slotsIn(value, text, depth - 1)).find((slots) => slots);
  }
  const cells = Array.from({ length: Math.min(array.length, MOST_CELLS) }, (_, index) =>
    array[index] === undefined || array[index] === null ? null : text(array[index]),
  );
  const numbers = fields.filter((field): field is [string, number] => Number.isInteger(field[1]));
  return { first: 0, cells, length: array.length, numbers: Object.fromEntries(numbers) };
}

/** The longest chain that starts at a field. One that is as long both ways is read onward. */
function chainIn(fields: Field[], text: ItemText): Chain | undefined {
  return LINKS.flatMap((way) => fields.map((field) => chainFrom(field, way, fields, text)))
    .filter(({ items }) => items.length > 0)
    .sort((a, b) => b.items.length - a.items.length)[0];
}

function chainFrom([from, start]: Field, way: RegExp, fields: Field[], text: ItemText): Chain {
  const items: string[] = [];
  const pointers: Record<string, number> = {};
  let node = start;
  while (items.length < MOST_NODES) {
    const link = fieldsOf(node).find(([name]) => way.test(name));
    const item = fieldsOf(node).find(([name]) => !LINKS.some((each) => each.test(name)));
    if (item === undefined || (link === undefined && items.length === 0 && !isLoneNode(node)))
      break;
    for (const [name, target] of fields) {
      if (target === node && name !== from) pointers[name] ??= items.length;
    }
    items.push(text(item[1]));
    node = link?.[1];
  }
  return { from, items, isWhole: !isObject(node), pointers };
}

/** A last node may have no link yet. An object whose keys are numbers is no node. */
function isLoneNode(node: unknown): boolean {
  const fields = fieldsOf(node);
  return fields.length === 1 && !/^\d/.test(fields[0]![0]);
}

/** Getters are left alone, since reading one would run the student's code. */
function fieldsOf(value: unknown): Field[] {
  if (!isObject(value) || isArray(value)) return [];
  return Object.entries(Object.getOwnPropertyDescriptors(value))
    .filter(([, field]) => "value" in field && typeof field.value !== "function")
    .map(([name, field]) => [name, field.value]);
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function isArray(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}
