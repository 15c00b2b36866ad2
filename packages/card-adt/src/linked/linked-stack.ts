import type { Valor } from "../cards.js";
import { makeComparable } from "../comparable.js";
import type { Containers, Stack } from "../containers.js";
import { INSPECT, type Inspect, type InspectOptions } from "../inspect.js";
import { drawChain } from "./draw-chain.js";
import { itemsFrom, Node } from "./node.js";
import { refuseItems } from "./refuse-items.js";

/** A stack of linked nodes. It is never full, and adding, removing and reading are O(1). */
export class LinkedStack<T = Valor> implements Stack<T>, Iterable<T> {
  /** Cima: the top node. */
  #top: Node<T> | undefined;
  #size = 0;

  /** Makes an empty stack. */
  constructor();
  constructor(given?: unknown) {
    refuseItems(given);
    makeComparable(this, Infinity);
  }

  /** How many items the stack holds. */
  get size(): number {
    return this.#size;
  }

  isEmpty(): boolean {
    return this.#top === undefined;
  }

  push(item: T): boolean {
    this.#top = new Node(item, this.#top);
    this.#size++;
    return true;
  }

  pop(): T | undefined {
    const node = this.#top;
    if (node === undefined) return undefined;
    this.#top = node.next;
    this.#size--;
    return node.item;
  }

  peek(): T | undefined {
    return this.#top?.item;
  }

  /** Removes every item. */
  clear(): void {
    this.#top = undefined;
    this.#size = 0;
  }

  /** Visits the items from top to bottom. Do not add or remove any meanwhile. */
  [Symbol.iterator](): IterableIterator<T> {
    return itemsFrom(this.#top);
  }

  /** The items from top to bottom, as `JSON.stringify` writes them. */
  toJSON(): T[] {
    return [...this];
  }

  /** @internal Shows the chain under the exercise's names. */
  [INSPECT](depth: number | null, options: InspectOptions, inspect: Inspect): string {
    return `{ Cima: ${drawChain(this.#top, { ...options, depth }, inspect)} }`;
  }
}

/** Makes a {@link LinkedStack}, which satisfies any capacity. */
export const createStack: Containers["createStack"] = (capacity) => {
  refuseItems(capacity);
  return new LinkedStack();
};
