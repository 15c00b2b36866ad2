import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ArrayQueue, ArrayStack, MAX } from "../src/array/index.js";
import { LinkedQueue, LinkedStack } from "../src/linked/index.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

// A plain array in removal order is the model of both disciplines.
const QUEUE = { add: "enqueue", remove: "dequeue", modelAdd: "push" };
const STACK = { add: "push", remove: "pop", modelAdd: "unshift" };

describe.each([
  { name: "ArrayQueue()", create: () => new ArrayQueue(), holds: 48, ...QUEUE },
  { name: "ArrayQueue(3)", create: () => new ArrayQueue(3), holds: 3, ...QUEUE },
  { name: "growing ArrayQueue", create: () => new ArrayQueue(Infinity), ...QUEUE },
  { name: "LinkedQueue", create: () => new LinkedQueue(), ...QUEUE },
  { name: "ArrayStack()", create: () => new ArrayStack(), holds: 49, ...STACK },
  { name: "ArrayStack(3)", create: () => new ArrayStack(3), holds: 3, ...STACK },
  { name: "growing ArrayStack", create: () => new ArrayStack(Infinity), ...STACK },
  { name: "LinkedStack", create: () => new LinkedStack(), ...STACK },
])("$name", ({ create, holds = Infinity, add, remove, modelAdd }) => {
  const offsets = Array.from({ length: MAX + 1 }, (_, offset) => offset);

  function startingAt(offset) {
    const container = create();
    for (let i = 0; i < offset; i++) {
      container[add]("stale");
      container[remove]();
    }
    return container;
  }

  function followModel(container, operations) {
    const model = [];
    for (const { call, item } of operations) {
      if (call === "add") {
        const fits = model.length < holds;
        expect(container[add](item)).toBe(fits);
        if (fits) model[modelAdd](item);
      } else if (call === "remove") {
        expect(container[remove]()).toBe(model.shift());
      } else {
        container.clear();
        model.length = 0;
      }
      expect([container.peek(), container.isEmpty(), container.size]).toEqual([
        model[0],
        model.length === 0,
        model.length,
      ]);
    }
    expect([...container]).toEqual(model);
  }

  const adding = (items) => items.map((item) => ({ call: "add", item }));
  const removing = (count) => Array(count).fill({ call: "remove" });

  it("fills, refuses or grows, and drains in order from every offset", () => {
    const fill = adding(Array.from({ length: 2 * MAX + 2 }, (_, i) => i));
    for (const offset of offsets) {
      followModel(startingAt(offset), fill);
      followModel(startingAt(offset), [...fill, ...removing(fill.length + 1)]);
    }
  });

  it("stores falsy values like any other from every offset", () => {
    for (const offset of offsets) {
      for (const falsy of [0, "", false, null, undefined, NaN]) {
        followModel(startingAt(offset), [...adding([falsy, falsy]), ...removing(3)]);
      }
    }
  });

  it("behaves as a plain array under any operations", () => {
    const operation = fc.oneof(
      {
        weight: 30,
        arbitrary: fc.record({ call: fc.constant("add"), item: fc.jsonValue({ maxDepth: 0 }) }),
      },
      { weight: 15, arbitrary: fc.constant({ call: "remove" }) },
      { weight: 1, arbitrary: fc.constant({ call: "clear" }) },
    );
    const operations = fc.array(operation, { maxLength: 250, size: "max" });
    fc.assert(
      fc.property(fc.nat(MAX), operations, (offset, run) => followModel(startingAt(offset), run)),
      { seed: 2000, numRuns: 60 },
    );
  });

  it.each([remove, "clear"])("no longer references an item after %s()", async (method) => {
    const container = startingAt(2);
    container[add]({});
    const item = new WeakRef(container.peek());
    container[method]();
    // A WeakRef holds its target until the current job ends.
    await new Promise((resolve) => setImmediate(resolve));
    collectGarbage();
    expect(item.deref()).toBeUndefined();
    expect(container.isEmpty()).toBe(true);
  });
});
