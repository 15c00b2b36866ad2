import * as linked from "@tapete/card-adt/linked";
import { describe, expect, it } from "vitest";
import { deal, seeded } from "../test/deals.js";
import { ContainerError, simulate, Solitario } from "./index.js";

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

const shared = new linked.LinkedStack();

describe("a broken container", () => {
  it.each([
    ["refuses the deal", onEnqueue(48, () => false), /queue refused a card of the 48/],
    ["refuses a requeue", onEnqueue(49, () => false), /queue refused 9c/],
    ["loses a card", onEnqueue(60, () => true), /queue (lost|made a whole pass)/],
    ["duplicates a card", onEnqueue(5, (items, item) => items.push(item, item) > 0), /duplicated/],
    ["never removes", queueWith((items) => ({ dequeue: () => items[0] })), /without progress/],
    ["is a stack", queueWith((items) => ({ dequeue: () => items.pop() })), /without progress/],
    ["gives a flag", queueWith(() => ({ dequeue: () => true })), /dequeue\(\) gave true/],
    ["is never empty", queueWith(() => ({ isEmpty: () => false })), /it is not empty/],
    ["refuses a push", stackWith(() => ({ push: () => false })), /stack refused 1/],
    ["drops a push", stackWith(() => ({ push: () => true })), /stack lost or duplicated/],
    ["peeks at the bottom", stackWith((items) => ({ peek: () => items.at(-1) })), /peek\(\) gave/],
    ["pushes twice", stackWith((s) => ({ push: (x) => s.unshift(x, x) > 0 })), /pop\(\) gave 12o/],
    ["keeps only the top", stackWith((s) => ({ push: (x) => !!(s[0] = x) })), /pop\(\) gave undef/],
    ["is shared", { ...linked, createStack: () => shared }, /stack lost or duplicated/],
  ])("that %s is an error that says so", (_, containers, message) => {
    const play = () => new Solitario(deal(1), containers).finish();
    expect(play).toThrow(message);
    expect(play).toThrow(ContainerError);
    expect(() => simulate({ games: 1, engine: containers, random: seeded(1) })).toThrow(message);
  });

  it("that gives a flag for a card cannot show it in a snapshot", () => {
    const game = new Solitario(
      deal(1),
      queueWith((items) => ({ dequeue: () => !!items.shift() })),
    );
    expect(() => game.snapshot()).toThrow("The queue gave something that is not a card");
  });

  it("that lost a card cannot show a short queue in a snapshot", () => {
    const game = new Solitario(
      deal(1),
      onEnqueue(3, () => true),
    );
    expect(() => game.snapshot()).toThrow("The queue lost cards: it holds 47, not 48");
  });
});
