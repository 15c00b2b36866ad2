import type { Valor } from "../cards.js";
import { makeComparable } from "../comparable.js";
import type { Containers, Queue } from "../containers.js";
import { INSPECT, type Inspect, type InspectOptions } from "../inspect.js";
import { drawChain } from "./draw-chain.js";
import { itemsFrom, Node } from "./node.js";
import { refuseItems } from "./refuse-items.js";

/** A queue of linked nodes. It is never full, and adding, removing and reading are O(1). */
export class LinkedQueue<T = Valor> implements Queue<T>, Iterable<T> {
  /** Ini: the first node. */
  #head: Node<T> | undefined;
  /** Fin: the last node. */
  #tail: Node<T> | undefined;
  #size = 0;

  /** Makes an empty queue. */
  constructor();
  constructor(given?: unknown) {
    refuseItems(given);
    makeComparable(this, Infinity);
  }

  /** How many items the queue holds. */
  get size(): number {
    return this.#size;
  }

  isEmpty(): boolean {
    return this.#head === undefined;
  }

  enqueue(item: T): boolean {
    const node = new Node(item);
    if (this.#tail === undefined) this.#head = node;
    else this.#tail.next = node;
    this.#tail = node;
    this.#size++;
    return true;
  }

  dequeue(): T | undefined {
    const node = this.#head;
    if (node === undefined) return undefined;
    this.#head = node.next;
    // Or the next item would be linked after a node that has left the queue.
    if (this.#head === undefined) this.#tail = undefined;
    this.#size--;
    return node.item;
  }

  peek(): T | undefined {
    return this.#head?.item;
  }

  /** Removes every item. */
  clear(): void {
    this.#head = undefined;
    this.#tail = undefined;
    this.#size = 0;
  }

  /** Visits the items from first to last. Do not add or remove any meanwhile. */
  [Symbol.iterator](): IterableIterator<T> {
    return itemsFrom(this.#head);
  }

  /** The items from first to last, as `JSON.stringify` writes them. */
  toJSON(): T[] {
    return [...this];
  }

  /** @internal Shows the chain under the exercise's names. */
  [INSPECT](depth: number | null, options: InspectOptions, inspect: Inspect): string {
    const draw = (node?: Node<T>): string => drawChain(node, { ...options, depth }, inspect);
    return `{ Ini: ${draw(this.#head)}, Fin: ${draw(this.#tail)} }`;
  }
}

/** Makes a {@link LinkedQueue}, which satisfies any capacity. */
export const createQueue: Containers["createQueue"] = (capacity) => {
  refuseItems(capacity);
  return new LinkedQueue();
};
