// A plain array, in removal order, is the model of both a queue and a stack.
// It is compared at every step, with Node's assertions, since `expect` is far slower.
import assert from "node:assert/strict";
import fc from "fast-check";
import { MAX } from "../src/array/index.js";

export const QUEUE = { add: "enqueue", remove: "dequeue", modelAdd: "push" };
export const STACK = { add: "push", remove: "pop", modelAdd: "unshift" };

export const OFFSETS = Array.from({ length: MAX + 1 }, (_, offset) => offset);
export const OVERFILL = adding(Array.from({ length: 2 * MAX + 2 }, (_, i) => i));

export function adding(items) {
  return items.map((item) => ({ call: "add", item }));
}

export function removing(count) {
  return Array(count).fill({ call: "remove" });
}

/** Passes items through an empty container, so that a ring starts at another slot. */
export function turned(container, { add, remove }, offset) {
  for (let i = 0; i < offset; i++) {
    container[add]("stale");
    container[remove]();
  }
  return container;
}

/** Calls `test` with random offsets and random runs of adds, removals and any other operations. */
export function forAnyOperations(test, ...others) {
  const add = fc.record({ call: fc.constant("add"), item: fc.jsonValue({ maxDepth: 0 }) });
  const operation = fc.oneof(
    { weight: 30, arbitrary: add },
    { weight: 15, arbitrary: fc.constant({ call: "remove" }) },
    ...others.map((call) => fc.constant({ call })),
  );
  const operations = fc.array(operation, { maxLength: 250, size: "max" });
  fc.assert(fc.property(fc.nat(MAX), operations, test), { seed: 2000, numRuns: 60 });
}

/**
 * Makes each operation on the container and on the model, which must agree, and then calls `also`.
 * The container must accept `least` items and refuse more than `most`. In between, it may choose.
 */
export function followModel(container, rules, operations, also = () => {}) {
  const { add, remove, modelAdd, least, most = Infinity } = rules;
  const model = [];
  for (const { call, item } of operations) {
    if (call === "add") {
      const allowed = model.length < least ? [true] : model.length < most ? [true, false] : [false];
      const isAccepted = container[add](item);
      assert.ok(allowed.includes(isAccepted), `${add} gave ${isAccepted} at ${model.length} items`);
      if (isAccepted) model[modelAdd](item);
    } else if (call === "remove") {
      assert.equal(container[remove](), model.shift());
    } else {
      container.clear();
      model.length = 0;
    }
    assert.equal(container.peek(), model[0]);
    assert.equal(container.isEmpty(), model.length === 0);
    also(model);
  }
  return model;
}
