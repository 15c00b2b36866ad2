import { describe, expect, it } from "vitest";
import { list, ring, ring49 } from "../../test/designs.js";
import * as array from "../array/index.js";
import * as linked from "../linked/index.js";
import { circularityOf, lapOf, LONGEST_LAP, storageOf } from "./index.js";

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

/** With `itemOf`, items may repeat, as the cards of a deck do. */
function looksRound(queue, itemOf = (count) => count) {
  const [held, looks] = [[], []];
  let count = 0;
  for (const step of lapOf(storageOf(queue).length)) {
    if (step === "add") queue.enqueue(held[held.push(itemOf(++count)) - 1]);
    else if (step === "remove") expect(queue.dequeue()).toBe(held.shift());
    else looks.push({ storage: storageOf(queue), held: held.map(String), added: count });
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

  it("does not take a line for a ring when the looks stop short of its end", () => {
    const line = ring({ next }, () => 5000)();
    expect(circularityOf(looksAt(line))).toEqual({ kind: "reuseUnseen", length: 5000 });
  });

  const everyHundred = (index) => (index + 1) % 100;
  function unshifting(item) {
    this.info.copyWithin(this.ini + 1, this.ini)[this.ini] = item;
    this.fin += 1;
  }
  function compacting(item) {
    if (this.fin === this.info.length) {
      this.info.copyWithin(0, this.ini);
      [this.ini, this.fin] = [0, this.fin - this.ini];
    }
    this.info[this.fin++] = item;
  }
  function popping() {
    return this.info[--this.fin];
  }

  // prettier-ignore
  describe.each([["distinct items", undefined], ["cards", (count) => count % 48]])("on a lap of %s", (_, itemOf) => {
    it.each([
      ["a ring of 5 slots", "ring", {}, 5],
      ["a ring of 48", "ring", {}, 48],
      ["a ring of 49", "ring", {}, 49],
      ["a ring of 5,000", "ring", {}, 5000],
      ["a ring on 100 of its 5,000 slots", "ring", { next: everyHundred }, 5000],
      ["a line of 5,000", "arrayGrew", { next }, 5000],
      ["the longest line that it goes along", "arrayGrew", { next }, LONGEST_LAP],
      ["a longer line", "reuseUnseen", { next }, LONGEST_LAP + 1],
      ["a longer ring", "reuseUnseen", {}, LONGEST_LAP + 1],
      ["a line that shifts as it adds", "itemMoved", { enqueue: unshifting, dequeue: popping }, 5],
      ["a line that moves back from its end", "itemMoved", { next, enqueue: compacting }, 500],
    ])("judges %s as %s", (_, kind, changes, length) => {
      expect(circularityOf(looksRound(ring(changes, () => length)(), itemOf)).kind).toBe(kind);
    });
  });

  it("does not take what a long line was filled with for its items", () => {
    const line = ring({ next }, () => 50_000)();
    line.info.fill(1);
    expect(circularityOf(looksRound(line)).kind).toBe("reuseUnseen");
  });

  it("sees a ring that clears its slots go round", () => {
    expect(circularityOf(looksRound(array.createQueue(5000)))).toEqual({ kind: "ring" });
  });

  it("sees no array in no looks", () => {
    expect(circularityOf([])).toEqual({ kind: "arrayUnseen" });
  });
});
