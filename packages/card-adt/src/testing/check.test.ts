import { describe, expect, it } from "vitest";
import {
  countedRing,
  countingRing,
  growingRing,
  list,
  ring,
  ring49,
  staleTail,
  twoStacks,
} from "../../test/designs.js";
import * as array from "../array/index.js";
import { CHECK_IDS, checkQueue, checkStack, trace } from "./index.js";

const failures = (results) => results.filter(({ status }) => status === "failed");

describe("a correct design", () => {
  it.each([
    ["a growing ring", () => new array.ArrayQueue(Infinity)],
    ["a spare slot", ring()],
    ["a count", countedRing],
    ["a fixed 49 slots", ring49()],
    ["a plain array", list()],
    ["a ring that unrolls as it grows", growingRing(256, true)],
    ["counters of 32 bits", countingRing(Uint32Array, 49)],
    ["counters of 16 bits on 64 slots, which divide them", countingRing(Uint16Array, 64)],
    ["two stacks", twoStacks(true)],
  ])("of queue passes: %s", (_, create) => {
    expect(checkQueue(create).map(({ status }) => status)).toEqual(Array(9).fill("passed"));
  });

  it.each([
    ["a fixed 49 slots", () => new array.ArrayStack()],
    ["a plain array", list()],
  ])("of stack passes: %s", (_, create) => {
    expect(checkStack(create).map(({ status }) => status)).toEqual(Array(8).fill("passed"));
  });
});

// prettier-ignore
const BROKEN = [
  ["has no spare slot", "queue.sequences", ring({}, (capacity) => capacity)],
  ["has 48 fixed slots", "queue.fill", ring({}, () => 48)],
  ["is too small for one suit", "queue.fill", ring({}, (capacity) => (capacity === 12 ? 12 : capacity + 1))],
  ["is never full", "queue.sequences", ring({ isFull: () => false })],
  ["is never full at 49 slots", "queue.overfill", ring49({ isFull: () => false })],
  ["is never full at 64 slots", "queue.overfill", ring({ isFull: () => false }, () => 64)],
  ["tests for full with no wrap", "queue.sequences", ring({ isFull() { return this.fin + 1 === this.ini; } })],
  ["is not circular", "queue.wrap", ring49({ next: (i) => i + 1, isFull() { return this.fin === 49; } })],
  ["has 1,000 slots and no ring", "queue.wrap", ring({ next: (i) => i + 1, isFull() { return this.fin === 1000; } })],
  ["grows while wrapped", "queue.overfill", ring({ isFull() { if (this.next(this.fin) === this.ini) this.info.length *= 2; return false; } }, () => 64)],
  ["sorts its items", "queue.fill", list({ enqueue(item) { this.items.push(item); return !!this.items.sort((a, b) => a - b); } })],
  ["wraps to slot 1", "queue.wrap", ring49({ next: (i) => (i === 48 ? 1 : i + 1) })],
  ["peeks at a stale item", "queue.sequences", ring({ peek() { return this.info[this.ini]; } })],
  ["moves on when empty", "queue.empty", ring({ dequeue() { const item = this.peek(); this.ini = this.next(this.ini); return item; } })],
  ["keeps a stale tail", "queue.refill", staleTail],
  ["works only after a peek", "queue.sequences", twoStacks(false)],
  ["is a stack", "queue.fill", list({ enqueue(item) { return this.push(item); } })],
  ["removes when it peeks", "queue.sequences", list({ peek() { return this.items.shift(); } })],
  ["returns nothing from enqueue", "queue.fill", list({ enqueue(item) { this.items.push(item); } })],
  ["takes a falsy item for none", "queue.falsy", list({ isEmpty() { return !this.items[0]; } })],
  ["takes undefined for none", "queue.falsy", list({ isEmpty() { return this.items[0] === undefined; } })],
  ["copies items", "queue.identity", list({ enqueue(item) { return this.items.push(structuredClone(item)) > 0; } })],
  ["flattens arrays", "queue.identity", list({ enqueue(item) { this.items = this.items.concat(item); return true; } })],
  ["shares its array", "queue.independent", list({ items: [] })],
  ["gives null when empty", "stack.empty", list({ pop() { return this.isEmpty() ? null : this.items.shift(); } })],
  ["throws when empty", "stack.empty", list({ pop() { if (this.isEmpty()) throw new Error("empty"); return this.items.shift(); } })],
  ["peeks at the bottom", "stack.sequences", list({ peek() { return this.items.at(-1); } })],
  ["holds one suit", "stack.fill", () => new array.ArrayStack(12)],
  ["has no peek", "stack.empty", list({ peek: undefined })],
  ["is not returned", "stack.empty", () => undefined],
];

describe("a broken container", () => {
  it.each(BROKEN)("that %s fails %s, with calls that show it again", (_, id, create) => {
    const results = id.startsWith("queue") ? checkQueue(create) : checkStack(create);
    expect(failures(results).map((failure) => failure.id)).toContain(id);

    const module = { createQueue: create, createStack: create };
    for (const { replay, capacity, steps, expected, actual } of failures(results)) {
      expect(actual).not.toBe(expected);
      if (replay === undefined) continue;
      const traced = [...trace(module, replay, capacity)].slice(0, steps.length);
      expect(traced.map(({ call }) => call)).toEqual(steps);
      expect(traced.at(-1)).toMatchObject({ passed: false, expected, actual });
    }
  });

  it("is shown by a shortest sequence", () => {
    expect(checkQueue(staleTail)[1]).toMatchObject({
      id: "queue.sequences",
      capacity: 1,
      steps: ["enqueue(1)", "dequeue()", "enqueue(2)", "isEmpty()"],
      expected: "false",
      actual: "true",
      replay: "enqueue 1, dequeue, enqueue 2, isEmpty",
    });
  });

  it("is shown by code that runs, with long runs as loops", () => {
    const create = ring({}, () => 48);
    const [{ code, replay }] = failures(checkQueue(create));
    expect(code).toBe(
      "const queue = createQueue(48);\nfor (let i = 1; i <= 47; i++) queue.enqueue(i);\nqueue.enqueue(48);",
    );
    expect(new Function("createQueue", `return eval(${JSON.stringify(code)})`)(create)).toBe(false);
    expect(replay).toBe("enqueue 1..47, enqueue 48");
  });

  it("that only shares state loses that one check", () => {
    expect(failures(checkQueue(list({ items: [] })))).toMatchObject([
      { id: "queue.independent", code: expect.stringContaining("const other = createQueue(48);") },
    ]);
  });
});

describe("a fault that only a long run shows", () => {
  const lastResult = (code, create) =>
    new Function("createQueue", "code", "return eval(code)")(create, code);

  it.each([132, 256, 1000, 4095, 4096])(
    "is found in a ring of %i slots that grows wrapped",
    (slots) => {
      const create = growingRing(slots, false);
      const found = failures(checkQueue(create));
      expect(found.map(({ id }) => id)).toEqual(["queue.overfill"]);
      const [{ steps, code, replay, capacity, expected, actual }] = found;
      expect(steps.length).toBeLessThan(10);
      expect(String(lastResult(code, create))).toBe(actual);
      const traced = [...trace({ createQueue: create }, replay, capacity)];
      expect(traced.at(-1)).toMatchObject({ passed: false, expected, actual });
    },
  );

  it.each([48, 49, 100])("is found in 16-bit counters on %i slots", (slots) => {
    const create = countingRing(Uint16Array, slots);
    const found = failures(checkQueue(create));
    expect(found).toMatchObject([{ id: "queue.wrap", replay: undefined }]);
    const [{ steps, code, actual }] = found;
    expect(steps.slice(0, 2)).toEqual([
      "enqueue(i) for i from 1 to 48",
      expect.stringMatching(/^dequeue\(\), enqueue\(i\) for i from 49 to 655\d\d$/),
    ]);
    expect(steps.length).toBeLessThan(5);
    expect(String(lastResult(code, create))).toBe(actual);
  });
});

it("names a missing method before anything else", () => {
  const actual = (create) => failures(checkQueue(create))[0].actual;
  expect(actual(ring({ peek: undefined }))).toBe(
    "threw TypeError: a queue with no method peek: createQueue() returned an object without it",
  );
  expect(actual(async () => ring()(1))).toBe(
    "threw TypeError: a queue with no method isEmpty: createQueue() returned a promise",
  );
});

it("keeps the ids that marks depend on", () => {
  const names = "empty sequences fill overfill wrap refill independent falsy identity".split(" ");
  expect(CHECK_IDS).toEqual([
    ...names.map((name) => `queue.${name}`),
    ...names.filter((name) => name !== "wrap").map((name) => `stack.${name}`),
  ]);
});
