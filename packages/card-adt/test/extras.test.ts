// What our four classes promise beyond the interfaces: an exact capacity, `size`, `clear()`, an
// iterator, and to let go of what they remove. Another container need offer none of it.
import assert from "node:assert/strict";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describe, expect, it } from "vitest";
import { ArrayQueue, ArrayStack } from "../src/array/index.js";
import { LinkedQueue, LinkedStack } from "../src/linked/index.js";
import {
  followModel,
  forAnyOperations,
  OFFSETS,
  OVERFILL,
  QUEUE,
  removing,
  STACK,
  turned,
} from "./model.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

describe.each([
  { name: "ArrayQueue()", create: () => new ArrayQueue(), holds: 48, kind: QUEUE },
  { name: "ArrayQueue(3)", create: () => new ArrayQueue(3), holds: 3, kind: QUEUE },
  { name: "growing ArrayQueue", create: () => new ArrayQueue(Infinity), kind: QUEUE },
  { name: "LinkedQueue", create: () => new LinkedQueue(), kind: QUEUE },
  { name: "ArrayStack()", create: () => new ArrayStack(), holds: 49, kind: STACK },
  { name: "ArrayStack(3)", create: () => new ArrayStack(3), holds: 3, kind: STACK },
  { name: "growing ArrayStack", create: () => new ArrayStack(Infinity), kind: STACK },
  { name: "LinkedStack", create: () => new LinkedStack(), kind: STACK },
])("$name", ({ create, holds = Infinity, kind }) => {
  function follow(offset, operations) {
    const container = turned(create(), kind, offset);
    const rules = { ...kind, least: holds, most: holds };
    const model = followModel(container, rules, operations, ({ length }) =>
      assert.equal(container.size, length),
    );
    expect([...container]).toEqual(model);
  }

  it("holds exactly its capacity, and iterates in removal order, from every offset", () => {
    for (const offset of OFFSETS) {
      follow(offset, OVERFILL);
      follow(offset, [...OVERFILL, ...removing(OVERFILL.length + 1)]);
    }
  });

  it("keeps its size under any operations, clear() among them", () =>
    forAnyOperations(follow, "clear"));

  it.each([kind.remove, "clear"])("no longer references an item after %s()", async (method) => {
    const container = turned(create(), kind, 2);
    container[kind.add]({});
    const item = new WeakRef(container.peek());
    container[method]();
    // A WeakRef holds its target until the current job ends.
    await new Promise((resolve) => setImmediate(resolve));
    collectGarbage();
    expect(item.deref()).toBeUndefined();
    expect(container.isEmpty()).toBe(true);
  });
});
