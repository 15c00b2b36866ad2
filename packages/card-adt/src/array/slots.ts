import { TOTAL_CARTAS } from "../cards.js";

/** Slots in a default container: a whole deck, and the one that a circular queue keeps spare. */
export const MAX = TOTAL_CARTAS + 1;

/** The longest array in JavaScript, less the spare slot. */
const LARGEST_CAPACITY = 2 ** 32 - 2;

/** A capacity of 1,000, and the spare slot. */
const MOST_SLOTS_SPELT_OUT = 1001;

/** The exercise's `Info` array. A free slot holds `undefined`. */
export type Slots<T> = (T | undefined)[];

/** Allocates a container's slots. One of infinite capacity starts with `MAX` and grows later. */
export function allocate<T>(capacity: number, spare: number): Slots<T> {
  if (capacity === Infinity) return new Array<T | undefined>(MAX);
  if (!Number.isInteger(capacity) || capacity < 0 || capacity > LARGEST_CAPACITY) {
    throw new RangeError(
      `Cannot use capacity ${capacityText(capacity)}: ` +
        `give a whole number from 0 to ${LARGEST_CAPACITY}, or Infinity`,
    );
  }
  return speltOut(new Array<T | undefined>(capacity + spare));
}

/**
 * A copy with `undefined` in every unused slot, which V8 reads faster and `console.log` shows in
 * full. A long array is left as it is, because its copy could fill the memory.
 */
export function speltOut<T>(slots: Slots<T>): Slots<T> {
  return slots.length <= MOST_SLOTS_SPELT_OUT ? [...slots] : slots;
}

/** Keeps `"5"` and `[5]` from reading as the number 5. */
function capacityText(capacity: unknown): string {
  if (Array.isArray(capacity)) return "[...]";
  return typeof capacity === "string" ? `"${capacity}"` : String(capacity);
}
