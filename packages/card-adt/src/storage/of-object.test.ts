import { describe, expect, it } from "vitest";
import { ArrayQueue } from "../array/index.js";
import { LinkedQueue, LinkedStack } from "../linked/index.js";
import { drawStorage, storageOf } from "./index.js";

const drawn = (container) => drawStorage(storageOf(container), 80);

describe("storageOf", () => {
  it("reads a ring that has wrapped, and does not move it", () => {
    const queue = new ArrayQueue(2);
    for (const item of ["a", "b"]) queue.enqueue(item);
    queue.enqueue(queue.dequeue());
    const ring = { first: 0, length: 3, cells: [null, "b", "a"], numbers: { Ini: 1, Fin: 0 } };
    expect([storageOf(queue), storageOf(queue)]).toEqual([ring, ring]);
  });

  it("shows both ends of the linked queue, and the top of the linked stack", () => {
    const [queue, stack] = [new LinkedQueue(), new LinkedStack()];
    expect(drawn(queue)).toEqual(["Ini -> nil", "Fin -> nil"]);
    for (const item of [1, 2]) {
      queue.enqueue(item);
      stack.push(item);
    }
    expect(drawn(queue)).toEqual(["Ini -> 1 -> 2 -> nil", "Fin -> 2 -> nil"]);
    expect(drawn(stack)).toEqual(["Cima -> 2 -> 1 -> nil"]);
  });

  it("shows a tail pointer that has fallen behind in somebody's own chain", () => {
    const head = { value: 1, next: { value: 2, next: { value: 3, next: null } } };
    expect(drawn({ head, tail: head.next })).toEqual([
      "head -> 1 -> 2 -> 3 -> nil",
      "tail -> 2 -> …",
    ]);
  });

  it("reads a doubly linked chain onward, whichever link its nodes declare first", () => {
    const head = { prev: null, value: 1, next: null };
    const tail = { prev: head, value: 2, next: null };
    head.next = tail;
    expect(drawn({ tail, head })).toEqual(["head -> 1 -> 2 -> nil", "tail -> 2 -> nil"]);
    expect(drawn({ top: tail })).toEqual(["top -> 2 -> 1 -> nil"]);
  });

  it("sees nothing in a closure, and runs no getter", () => {
    const hidden = {
      dequeue: () => 1,
      get items() {
        throw new Error("It was run");
      },
    };
    expect(storageOf(hidden)).toBeUndefined();
  });
});
