import { describe, expect, it } from "vitest";
import { list, ring, ring49 } from "../../test/designs.js";
import * as array from "../array/index.js";
import * as linked from "../linked/index.js";
import { circularityOf, storageOf } from "./index.js";

function looksAt(queue) {
  const held = [];
  const look = () => ({ storage: storageOf(queue), held: held.map(String) });
  const add = (item) => queue.enqueue(item) && held.push(item);
  const looks = [];
  [1, 2, 3].forEach(add);
  for (let item = 4; item <= 200; item++) {
    const before = look();
    queue.dequeue();
    held.shift();
    if (item < 12) looks.push(before, look());
    add(item);
    if (item % 100 === 0) looks.push(look());
  }
  return looks;
}

describe("circularityOf", () => {
  const next = (index) => index + 1;

  it.each([
    ["our own ring", array.createQueue, { kind: "ring" }],
    ["a ring that does not clear its slots", ring(), { kind: "ring" }],
    ["a chain", linked.createQueue, { kind: "usesNodes", at: 0 }],
    ["a closure", () => ({ enqueue: () => true, dequeue() {} }), { kind: "arrayUnseen" }],
    ["a list that shifts", list(), { kind: "itemMoved", at: 1, item: "2", from: 1, to: 0 }],
    ["an index that never wraps", ring({ next }), { kind: "arrayGrew", at: 6, from: 5, to: 6 }],
    ["the same on 49 slots", ring49({ next }), { kind: "arrayGrew", at: 16, from: 49, to: 100 }],
  ])("judges %s", (_, createQueue, expected) => {
    expect(circularityOf(looksAt(createQueue(4)))).toEqual(expected);
  });

  it("sees no array in no looks", () => {
    expect(circularityOf([])).toEqual({ kind: "arrayUnseen" });
  });
});
