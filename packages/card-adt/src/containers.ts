// Users implement these interfaces, so a member added here would break every one of their modules.
import type { Valor } from "./cards.js";

/** Last in, first out. Full and empty are return values, never exceptions. */
export interface Stack<T> {
  /** Puts an item on top. Returns `false`, and changes nothing, when the stack is full. */
  push(item: T): boolean;
  /** Removes and returns the top item, or returns `undefined` when the stack is empty. */
  pop(): T | undefined;
  /** Returns the top item without removing it, or `undefined` when the stack is empty. */
  peek(): T | undefined;
  /** Whether the stack holds nothing. A stored `undefined` is something. */
  isEmpty(): boolean;
}

/** First in, first out. Full and empty are return values, never exceptions. */
export interface Queue<T> {
  /** Adds an item at the back. Returns `false`, and changes nothing, when the queue is full. */
  enqueue(item: T): boolean;
  /** Removes and returns the first item, or returns `undefined` when the queue is empty. */
  dequeue(): T | undefined;
  /** Returns the first item without removing it, or `undefined` when the queue is empty. */
  peek(): T | undefined;
  /** Whether the queue holds nothing. A stored `undefined` is something. */
  isEmpty(): boolean;
}

/** An implementation to inject. A module that exports these two functions is one. */
export interface Containers {
  /** Makes a new, empty stack that holds at least `capacity` items. */
  createStack<T = Valor>(capacity: number): Stack<T>;
  /** Makes a new, empty queue that holds at least `capacity` items. */
  createQueue<T = Valor>(capacity: number): Queue<T>;
}
