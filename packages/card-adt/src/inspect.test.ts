import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import { ArrayQueue, ArrayStack } from "./array/index.js";
import { LinkedQueue, LinkedStack } from "./linked/index.js";

describe("util.inspect", () => {
  it("shows the ring wrapped around its spare slot", () => {
    const queue = new ArrayQueue(2);
    for (const item of [1, 2]) queue.enqueue(item);
    for (const item of [3, 4]) {
      queue.dequeue();
      queue.enqueue(item);
    }
    expect(inspect(queue)).toBe("{ Ini: 2, Fin: 1, Info: [ 4, undefined, 3 ] }");
  });

  it("shows a linked queue's chain, and both ends reset once it empties", () => {
    const queue = new LinkedQueue();
    for (const item of [1, "a"]) queue.enqueue(item);
    expect(inspect(queue)).toBe("{ Ini: 1 -> 'a' -> nil, Fin: 'a' -> nil }");
    queue.dequeue();
    queue.dequeue();
    expect(inspect(queue)).toBe("{ Ini: nil, Fin: nil }");
  });

  it("cuts short a long chain, and one that refers to itself", () => {
    const queue = new LinkedQueue();
    for (const item of [{ queue }, 2, 3]) queue.enqueue(item);
    expect(inspect(queue, { depth: 0, maxArrayLength: 2 })).toBe(
      "{ Ini: [Object] -> 2 -> ..., Fin: 3 -> nil }",
    );
    expect(inspect(queue, { depth: null })).toContain("{ Ini: [Object] -> 2");
  });

  it("shows a huge array without spelling out its slots", () => {
    const [queue, stack] = [new ArrayQueue(1e8), new ArrayStack(1e8)];
    queue.enqueue(7);
    expect(inspect(queue)).toBe("{ Ini: 0, Fin: 1, Info: [ 7, <100000000 empty items> ] }");
    expect(inspect(stack)).toBe("{ Cima: 0, Info: [ <100000000 empty items> ] }");
  });

  it("gives every slot up to a capacity of 1,000, when asked with no arguments", () => {
    expect(new ArrayQueue(1000)[inspect.custom]().Info).toStrictEqual(Array(1001).fill(undefined));
    expect(new ArrayStack(1000)[inspect.custom]().Info).toStrictEqual(Array(1000).fill(undefined));
  });

  it("shows the top of each stack", () => {
    const stacks = [new ArrayStack(2), new LinkedStack()];
    for (const stack of stacks) for (const item of [1, 2]) stack.push(item);
    expect(stacks.map((stack) => inspect(stack))).toEqual([
      "{ Cima: 2, Info: [ 1, 2 ] }",
      "{ Cima: 2 -> 1 -> nil }",
    ]);
  });
});
