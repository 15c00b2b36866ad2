import { describe, expect, it } from "vitest";
import * as array from "../array/index.js";
import { trace } from "./index.js";

const lines = (calls, module = array) =>
  Array.from(trace(module, calls, 2), (step) => `${step.call} ${step.actual} / ${step.expected}`);

describe("trace", () => {
  it("gives each result beside what the contract allows", () => {
    expect(lines("push 1..3, pop x2, isEmpty")).toEqual([
      "push(1) true / true",
      "push(2) true / true",
      "push(3) false / true or false",
      "pop() 2 / 2",
      "pop() 1 / 1",
      "isEmpty() true / true",
    ]);
  });

  it("reads calls and items as people type them", () => {
    const steps = trace(
      array,
      `Enqueue(-1.5); enqueue 'a, b',\nenqueue 3o, enqueue "", enqueue null, PEEK(),`,
      9,
    );
    expect(Array.from(steps, ({ call }) => call).join(" ")).toBe(
      'enqueue(-1.5) enqueue("a, b") enqueue("3o") enqueue("") enqueue(null) peek()',
    );
  });

  it("does not blame the container for a bad capacity", () => {
    expect(() => trace(array, "enqueue 1", -1)).toThrow(RangeError);
    expect(() => trace(array, "enqueue 1", -1)).toThrow("Cannot trace at capacity -1");
  });

  it("stops at a call that throws", () => {
    expect(lines("peek, peek", { createStack: () => ({}) })).toEqual([
      "peek() threw TypeError: a stack with no method peek: createStack() returned an object without it / undefined",
    ]);
  });

  it.each([
    ["", "Cannot trace nothing"],
    ["shift", 'Cannot trace "shift": use enqueue'],
    ["enqueue", "give one item"],
    ["enqueue 1 dequeue", "give one item, then a comma"],
    ["dequeue peek", "Is a comma missing?"],
    ["enqueue 1, pop", "a queue and a stack at once"],
    ["enqueue 1..99999999999", "from 1 to 10000 calls"],
    ["push 1", "does not export createStack"],
  ])("refuses %j before making a call", (calls, message) => {
    expect(() => trace({ createQueue: array.createQueue }, calls, 2)).toThrow(RangeError);
    expect(() => trace({ createQueue: array.createQueue }, calls, 2)).toThrow(message);
  });
});
