import type { Valor } from "../cards.js";
import { makeComparable } from "../comparable.js";
import type { Stack } from "../containers.js";
import { INSPECT } from "../inspect.js";
import { allocate, MAX, speltOut, type Slots } from "./slots.js";

/** A stack on an array. Adding, removing and reading are O(1), amortised when it grows. */
export class ArrayStack<T = Valor> implements Stack<T>, Iterable<T> {
  /** Info. It is never anything but an array, which spares V8 a check at each use. */
  #slots: Slots<T> = [];
  /** Cima: how many slots are in use, and so the free slot where the next item goes. */
  #top = 0;
  readonly #capacity: number;

  /** Makes a stack that holds exactly `capacity` items, 49 by default. `Infinity` grows on demand. */
  constructor(capacity: number = MAX) {
    this.#slots = allocate(capacity, 0);
    this.#capacity = capacity;
    makeComparable(this, capacity);
  }

  /** How many items the stack holds. */
  get size(): number {
    return this.#top;
  }

  isEmpty(): boolean {
    return this.#top === 0;
  }

  push(item: T): boolean {
    if (this.#top === this.#capacity) return false;
    this.#slots[this.#top] = item; // Writing just past its end makes an array grow.
    this.#top++;
    return true;
  }

  pop(): T | undefined {
    if (this.isEmpty()) return undefined;
    this.#top--;
    const item = this.#slots[this.#top];
    this.#slots[this.#top] = undefined; // Or the array would keep the item alive.
    return item;
  }

  peek(): T | undefined {
    return this.isEmpty() ? undefined : this.#slots[this.#top - 1];
  }

  /** Removes every item. */
  clear(): void {
    this.#slots = allocate(this.#capacity, 0);
    this.#top = 0;
  }

  /** Visits the items from top to bottom. Do not add or remove any meanwhile. */
  *[Symbol.iterator](): IterableIterator<T> {
    for (let index = this.#top - 1; index >= 0; index--) yield this.#slots[index] as T;
  }

  /** The items from top to bottom, as `JSON.stringify` writes them. */
  toJSON(): T[] {
    return [...this];
  }

  /** @internal Shows the slots under the exercise's names. */
  [INSPECT](): object {
    return { Cima: this.#top, Info: speltOut(this.#slots) };
  }
}

/** Makes an {@link ArrayStack} that holds exactly `capacity` items. */
export function createStack<T = Valor>(capacity: number): Stack<T> {
  return new ArrayStack<T>(capacity);
}
