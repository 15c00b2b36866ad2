import type { Inspect, InspectOptions } from "../inspect.js";
import { itemsFrom, type Node } from "./node.js";

const DEEPEST = 4;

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
    if (depth < -1 || drawn.length === options.maxArrayLength) {
      return [...drawn, "..."].join(" -> ");
    }
    drawn.push(inspect(item, { ...options, depth }));
  }
  return [...drawn, "nil"].join(" -> ");
}
