import { TOTAL_CARTAS } from "../cards.js";

/** Slots in a default container: a whole deck, and the one that a circular queue keeps spare. */
export const MAX = TOTAL_CARTAS + 1;

/** The longest array in JavaScript, less the spare slot. */
const LARGEST_CAPACITY = 2 ** 32 - 2;

/** The exercise's `Info` array. A free slot holds `undefined`. */
export type Slots<T> = (T | undefined)[];

/** Allocates a container's slots. One of infinite capacity starts with `MAX` and grows later. */
export function allocate<T>(capacity: number, spare: number): Slots<T> {
  if (capacity === Infinity) return new Array<T | undefined>(MAX);
  if (!Number.isInteger(capacity) || capacity < 0 || capacity > LARGEST_CAPACITY) {
    throw new RangeError(
      `Cannot use capacity ${typeof capacity === "string" ? JSON.stringify(capacity) : capacity}: give a whole number from 0 to ${LARGEST_CAPACITY}, or Infinity`,
    );
  }
  return new Array<T | undefined>(capacity + spare);
}
