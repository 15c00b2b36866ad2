import type { Inspect, InspectOptions } from "../inspect.js";

/**
 * The exercise's Nodo: `item` is its Info and `next` its Sig. It is a class because V8 moves the
 * object literals of a long queue to its old generation, where they are slower to collect.
 */
export class Node<T> {
  constructor(
    readonly item: T,
    public next?: Node<T>,
  ) {}
}

const DEEPEST = 4;

/** Visits the items of the chain that starts at `first`. */
export function* itemsFrom<T>(first: Node<T> | undefined): IterableIterator<T> {
  for (let node = first; node !== undefined; node = node.next) yield node.item;
}

/** Draws the chain that starts at `first` as `1 -> 2 -> nil`, within the limits set for an array. */
export function drawChain<T>(
  first: Node<T> | undefined,
  options: InspectOptions,
  inspect: Inspect,
): string {
  // An item may refer back to its container, so the depth must be finite and must fall.
  const depth = Math.min(options.depth ?? Infinity, DEEPEST) - 1;
  const drawn: string[] = [];
  for (const item of itemsFrom(first)) {
    if (depth < -1 || drawn.length === options.maxArrayLength)
      return [...drawn, "..."].join(" -> ");
    drawn.push(inspect(item, { ...options, depth }));
  }
  return [...drawn, "nil"].join(" -> ");
}
