import type { Valor } from "../cards.js";
import { makeComparable } from "../comparable.js";
import type { Queue } from "../containers.js";
import { INSPECT } from "../inspect.js";
import { allocate, MAX, speltOut, type Slots } from "./slots.js";

/** A circular queue on an array. Adding, removing and reading are O(1), amortised when it grows. */
export class ArrayQueue<T = Valor> implements Queue<T>, Iterable<T> {
  /** Info. It is never anything but an array, which spares V8 a check at each use. */
  #slots: Slots<T> = [];
  /** Ini: the slot of the first item. */
  #head = 0;
  /** Fin: the free slot where the next item goes. */
  #tail = 0;
  readonly #capacity: number;

  /** Makes a queue that holds exactly `capacity` items, 48 by default. `Infinity` grows on demand. */
  constructor(capacity: number = MAX - 1) {
    // One slot stays free, so head === tail can only mean empty.
    this.#slots = allocate(capacity, 1);
    this.#capacity = capacity;
    makeComparable(this, capacity);
  }

  /** How many items the queue holds. */
  get size(): number {
    return (this.#tail - this.#head + this.#slots.length) % this.#slots.length;
  }

  isEmpty(): boolean {
    return this.#head === this.#tail;
  }

  enqueue(item: T): boolean {
    const next = this.#next(this.#tail);
    if (next === this.#head) return this.#overflow(item); // Full: only the spare slot is left.
    this.#slots[this.#tail] = item;
    this.#tail = next;
    return true;
  }

  dequeue(): T | undefined {
    if (this.isEmpty()) return undefined;
    const head = this.#head;
    const item = this.#slots[head];
    this.#slots[head] = undefined; // Or the array would keep the item alive.
    this.#head = this.#next(head);
    return item;
  }

  peek(): T | undefined {
    return this.isEmpty() ? undefined : this.#slots[this.#head];
  }

  /** Removes every item. */
  clear(): void {
    this.#slots = allocate(this.#capacity, 1);
    this.#head = 0;
    this.#tail = 0;
  }

  /** Visits the items from first to last. Do not add or remove any meanwhile. */
  *[Symbol.iterator](): IterableIterator<T> {
    for (let left = this.size, index = this.#head; left > 0; left--, index = this.#next(index)) {
      yield this.#slots[index] as T;
    }
  }

  /** The items from first to last, as `JSON.stringify` writes them. */
  toJSON(): T[] {
    return [...this];
  }

  /** @internal Shows the ring under the exercise's names. */
  [INSPECT](): object {
    return { Ini: this.#head, Fin: this.#tail, Info: speltOut(this.#slots) };
  }

  /** Siguiente: the slot after `index`, which after the last one is the first. */
  #next(index: number): number {
    return index + 1 === this.#slots.length ? 0 : index + 1;
  }

  /** A full queue refuses an item. One of infinite capacity unrolls into an array twice as long. */
  #overflow(item: T): boolean {
    if (this.#capacity !== Infinity) return false;
    this.#slots = [...this, item];
    this.#head = 0;
    this.#tail = this.#slots.length;
    this.#slots.length *= 2;
    return true;
  }
}

/** Makes an {@link ArrayQueue} that holds exactly `capacity` items. */
export function createQueue<T = Valor>(capacity: number): Queue<T> {
  return new ArrayQueue<T>(capacity);
}
