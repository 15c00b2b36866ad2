import * as array from "@tapete/card-adt/array";
import * as linked from "@tapete/card-adt/linked";
import { parseDeck } from "@tapete/solitaire";
import { describe, expect, it } from "vitest";
import { record } from "./recording.js";

const DEAL = parseDeck("2o 1c 1o");
const queuesOf = (createQueue) => record(DEAL, createQueue).frames.map(({ queue }) => queue);

function onList(changes = {}, items = []) {
  return {
    enqueue: (card) => items.push(card) > 0,
    dequeue: () => items.shift(),
    isEmpty: () => items.length === 0,
    ...changes,
  };
}

describe("record", () => {
  it("moves a ring's Ini forward by one slot a step, round the end", () => {
    expect(queuesOf(array.createQueue).map(({ numbers }) => numbers.Ini)).toEqual([0, 1, 2, 3, 0]);
  });

  it("follows a chain, and the cards that leave it", () => {
    const { frames, fault } = record(DEAL, linked.createQueue);
    expect(frames.map(({ queue }) => queue.items.join())).toEqual([
      "2o,1c,1o",
      "1c,1o,2o",
      "1o,2o",
      "2o",
      "",
    ]);
    expect([frames.at(-1).stacked, fault]).toEqual([parseDeck("1c 1o 2o"), undefined]);
  });

  it("tells the cards that wait from the copies that a ring has not cleared", () => {
    const uncleared = () => ({
      info: Array(4),
      ini: 0,
      fin: 0,
      enqueue(card) {
        this.info[this.fin++ % 4] = card;
        return true;
      },
      dequeue() {
        return this.info[this.ini++ % 4];
      },
      isEmpty() {
        return this.ini === this.fin;
      },
    });
    const stale = record(DEAL, uncleared).frames.map(({ stale }) => stale.join(""));
    expect(stale).toEqual(["", "0", "01", "012", "0123"]);
  });

  it.each([
    ["is hidden in a closure", () => onList()],
    ["is an array with no mark", (_, items = []) => onList({ items }, items)],
    ["has too many slots for a ring", () => array.createQueue(1000)],
    ["seems to hold something else", () => onList({ head: 0, log: ["made", "today"] })],
  ])("gives the cards in order for a queue that %s", (_, createQueue) => {
    expect(queuesOf(createQueue)[1]).toEqual({ inOrder: ["1c", "1o", "2o"] });
  });

  it("keeps the steps before a fault, and names it", () => {
    const { frames, fault } = record(DEAL, (capacity) => {
      const queue = array.createQueue(capacity);
      const dequeue = queue.dequeue.bind(queue);
      return Object.assign(queue, { dequeue: () => (queue.size < 3 ? undefined : dequeue()) });
    });
    expect([frames.length, fault]).toEqual([3, "The queue lost a card: dequeue() gave undefined"]);
  });
});
