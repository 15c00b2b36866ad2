import * as linked from "@tapete/card-adt/linked";
import { describe, expect, it } from "vitest";
import { deal, seeded } from "../../test/deals.js";
import { ContainerError, simulate, Solitario } from "../index.js";

/** A sound container over `items`, in removal order, with some methods replaced. */
const queueWith = (faults) => ({
  ...linked,
  createQueue(_, items = []) {
    return {
      enqueue: (item) => items.push(item) > 0,
      dequeue: () => items.shift(),
      isEmpty: () => items.length === 0,
      ...faults(items),
    };
  },
});
const stackWith = (faults) => ({
  ...linked,
  createStack(_, items = []) {
    return {
      push: (item) => items.unshift(item) > 0,
      pop: () => items.shift(),
      peek: () => items[0],
      isEmpty: () => items.length === 0,
      ...faults(items),
    };
  },
});

/** A queue whose nth enqueue does `fault` instead. */
const onEnqueue = (n, fault) =>
  queueWith((items, calls = 0) => ({
    enqueue: (item) => (++calls === n ? fault(items, item) : items.push(item) > 0),
  }));

const giving = (value) => queueWith(() => ({ dequeue: () => value }));

/** Each plays the deal of seed 1, and gives the cards examined. */
const WAYS_TO_PLAY = [
  (containers) => new Solitario(deal(1), containers).finish(),
  (containers) => simulate({ games: 1, engine: containers, random: seeded(1) }).total,
];

const shared = new linked.LinkedStack();

describe("a broken container", () => {
  it.each([
    ["refuses the deal", onEnqueue(48, () => false), /queue refused a card of the 48/],
    [
      "returns nothing from enqueue",
      queueWith((items) => ({ enqueue: (item) => void items.push(item) })),
      /true or false from enqueue\(\), but gave undefined/,
    ],
    [
      "lacks isEmpty",
      queueWith(() => ({ isEmpty: undefined })),
      /queue has no method isEmpty\(\)$/,
    ],
    ["is nothing", { ...linked, createQueue() {} }, /queue has no method enqueue\(\) or dequeue/],
    ["lacks pop", stackWith(() => ({ pop: undefined })), /stack has no method pop\(\)$/],
    ["refuses a requeue", onEnqueue(49, () => false), /queue refused 9c/],
    ["loses a card", onEnqueue(60, () => true), /queue (lost|made a whole pass)/],
    ["duplicates a card", onEnqueue(5, (items, item) => items.push(item, item) > 0), /duplicated/],
    ["never removes", queueWith((items) => ({ dequeue: () => items[0] })), /without progress/],
    ["is a stack", queueWith((items) => ({ dequeue: () => items.pop() })), /without progress/],
    ["gives a flag", queueWith(() => ({ dequeue: () => true })), /dequeue\(\) gave true/],
    ["gives nothing", giving(undefined), /queue lost a card: dequeue\(\) gave undefined/],
    ["gives null", giving(null), /queue lost a card/],
    ["gives a fifth suit", giving({ palo: 5, numero: 1 }), /queue lost a card/],
    ["gives a 13", giving({ palo: 1, numero: 13 }), /queue lost a card/],
    ["gives a suit as text", giving({ palo: "1", numero: 1 }), /queue lost a card/],
    ["gives bigints", giving({ palo: 1n, numero: 1n }), /queue lost a card/],
    ["gives half a number", giving({ palo: 1, numero: 2.5 }), /queue lost a card/],
    ["gives one ace for ever", giving({ palo: 1, numero: 1 }), /queue duplicated 1o/],
    ["requeues but says no", onEnqueue(49, (items, item) => !items.push(item)), /queue refused/],
    ["is never empty", queueWith(() => ({ isEmpty: () => false })), /it is not empty/],
    ["refuses a push", stackWith(() => ({ push: () => false })), /stack refused 1/],
    ["drops a push", stackWith(() => ({ push: () => true })), /stack lost or duplicated/],
    ["peeks at the bottom", stackWith((items) => ({ peek: () => items.at(-1) })), /peek\(\) gave/],
    ["pushes twice", stackWith((s) => ({ push: (x) => s.unshift(x, x) > 0 })), /pop\(\) gave 12o/],
    ["keeps only the top", stackWith((s) => ({ push: (x) => !!(s[0] = x) })), /pop\(\) gave undef/],
    ["pushes but says nothing", stackWith((s) => ({ push: (x) => void s.unshift(x) })), /refused/],
    ["is never an empty stack", stackWith(() => ({ isEmpty: () => false })), /isEmpty\(\) gave/],
    ["is shared", { ...linked, createStack: () => shared }, /stack lost or duplicated/],
  ])("that %s is an error that says so", (_, containers, message) => {
    for (const play of WAYS_TO_PLAY) {
      expect(() => play(containers)).toThrow(ContainerError);
      expect(() => play(containers)).toThrow(message);
    }
  });

  it("that gives a flag for a card cannot show it in a snapshot", () => {
    const game = new Solitario(
      deal(1),
      queueWith((items) => ({ dequeue: () => !!items.shift() })),
    );
    expect(() => game.snapshot()).toThrow(ContainerError);
    expect(() => game.snapshot()).toThrow("The queue gave something that is not a card");
  });

  it("that lost a card cannot show a short queue in a snapshot", () => {
    const game = new Solitario(
      deal(1),
      onEnqueue(3, () => true),
    );
    expect(() => game.snapshot()).toThrow(ContainerError);
    expect(() => game.snapshot()).toThrow("The queue lost cards: it holds 47, not 48");
  });
});

describe("an odd container", () => {
  const fail = () => {
    throw new Error("empty");
  };

  it.each([
    ["a queue with no peek", queueWith(() => ({ peek: undefined }))],
    ["a queue that always says it is empty", queueWith(() => ({ isEmpty: () => true }))],
    ["a queue that throws when empty", queueWith((q) => ({ dequeue: () => q.shift() ?? fail() }))],
    ["a queue that returns its length", queueWith((q) => ({ enqueue: (x) => q.push(x) }))],
    ["a queue of copies", queueWith((q) => ({ dequeue: () => ({ ...q.shift() }) }))],
    ["a stack whose peek throws when empty", stackWith((s) => ({ peek: () => s[0] ?? fail() }))],
    ["a stack whose pop throws when empty", stackWith((s) => ({ pop: () => s.shift() ?? fail() }))],
    ["a stack that peeks null when empty", stackWith((s) => ({ peek: () => s[0] ?? null }))],
    ["a stack that always says it is empty", stackWith(() => ({ isEmpty: () => true }))],
    ["a stack of copies", stackWith((s) => ({ push: (x) => s.unshift({ ...x }) }))],
  ])("still plays: %s", (_, containers) => {
    expect(WAYS_TO_PLAY.map((play) => play(containers))).toEqual([194, 194]);
  });

  it("that reorders its cards finishes, with another count", () => {
    const reversing = onEnqueue(48, (items, item) => items.push(item) && items.reverse());
    // Reversing a deal turns each wait into none and the other way round: 48 + 312 - 194.
    expect(WAYS_TO_PLAY.map((play) => play(reversing))).toEqual([166, 166]);
  });
});
