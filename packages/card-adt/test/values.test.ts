import { deepStrictEqual, notDeepEqual, notDeepStrictEqual } from "node:assert";
import { describe, expect, it } from "vitest";
import * as array from "../src/array/index.js";
import * as linked from "../src/linked/index.js";

function expectEqual(one, other) {
  deepStrictEqual(one, other);
  expect(one).toStrictEqual(other);
}

function expectUnequal(one, other) {
  notDeepEqual(one, other);
  notDeepStrictEqual(one, other);
  expect(one).not.toEqual(other);
  expect(one).not.toStrictEqual(other);
}

describe.each([
  { Container: array.ArrayQueue, add: "enqueue", remove: "dequeue", json: "[1,2]" },
  { Container: linked.LinkedQueue, add: "enqueue", remove: "dequeue", json: "[1,2]" },
  { Container: array.ArrayStack, add: "push", remove: "pop", json: "[2,1]" },
  { Container: linked.LinkedStack, add: "push", remove: "pop", json: "[2,1]" },
])("$Container.name", ({ Container, add, remove, json }) => {
  function holding(items, container = new Container(Infinity)) {
    for (const item of items) container[add](item);
    return container;
  }

  it("differs from one with other items", () => {
    expectUnequal(holding([1]), holding([2, 3]));
    expectUnequal(holding([1, 2]), holding([2, 1]));
    expectUnequal(holding([]), holding([undefined]));
  });

  it("equals one with the same items, whatever each held before", () => {
    const used = holding(["stale"]);
    used[remove]();
    expectEqual(holding([{ a: 1 }, 2], used), holding([{ a: 1 }, 2]));
  });

  it("compares 100,000 items", () => {
    const items = Array.from({ length: 100_000 }, (_, index) => index);
    expectEqual(holding(items), holding(items));
    expectUnequal(holding(items), holding(items.with(50_000, -1)));
  });

  it("writes its items as JSON, in removal order", () => {
    expect(JSON.stringify(holding([1, 2]))).toBe(json);
  });
});

it("an array container differs from one of another capacity", () => {
  expectUnequal(new array.ArrayQueue(48), new array.ArrayQueue(Infinity));
  expectUnequal(new array.ArrayStack(2), new array.ArrayStack(3));
});

describe("items given at the start", () => {
  const makeLinked = [
    (given) => new linked.LinkedQueue(given),
    (given) => new linked.LinkedStack(given),
    linked.createQueue,
    linked.createStack,
  ];

  it.each([[[1, 2]], [[5]], [new Set([1])], ["ab"], [{ palo: 1, numero: 1 }]])(
    "are refused, and not lost: %o",
    (items) => {
      for (const make of makeLinked) expect(() => make(items)).toThrow(TypeError);
      for (const make of [array.createQueue, array.createStack]) {
        expect(() => make(items)).toThrow(RangeError);
      }
    },
  );

  it("are not mistaken for a capacity in the message", () => {
    expect(() => new array.ArrayQueue([5])).toThrow("Cannot use capacity [...]");
  });

  it("do not include a capacity, which a linked container ignores", () => {
    for (const make of makeLinked) expect(make(48).isEmpty()).toBe(true);
  });
});
