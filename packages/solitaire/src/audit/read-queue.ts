// Reads all of a queue that may be broken, and leaves its cards in their order.
import type { Carta, Queue } from "@tapete/card-adt";
import { isCard } from "../deck/bounds.js";
import { describeValue } from "../deck/card-text.js";
import { ContainerError } from "./container-error.js";
import { withMethods } from "./methods.js";
import { requeue } from "./queue-checks.js";

/** A queue that has given this many cards is taken to be one that never empties. */
const MOST_CARDS = 1_000_000;

/** Reads a queue of any length, which should hold only cards. */
export function cardsIn(cola: Queue<Carta>): Carta[] {
  const items = iterated(cola) ?? goRound(withMethods("queue", cola));
  if (items.every(isCard)) return items;
  const stranger = items.find((item) => !isCard(item));
  throw new TypeError(`Cannot show the queue: ${describeValue(stranger)} is not a card`);
}

/** Reads a game's queue, which should hold `count` cards. */
export function countedCardsIn(cola: Queue<Carta>, count: number): Carta[] {
  const seen = iterated(cola);
  const cards = seen?.length === count ? seen : goRound(cola);
  if (!cards.every(isCard)) throw new ContainerError("queue", "gave something that is not a card");
  if (cards.length === count) return cards;
  const fault = cards.length < count ? "lost" : "duplicated";
  throw new ContainerError("queue", `${fault} cards: it holds ${cards.length}, not ${count}`);
}

/** The cards of an iterable queue. One that yields anything else, such as its free slots, gives none. */
function iterated(cola: Queue<Carta> & Partial<Iterable<unknown>>): Carta[] | undefined {
  if (typeof cola[Symbol.iterator] !== "function") return undefined;
  const cards: Carta[] = [];
  for (const item of cola as Iterable<unknown>) {
    if (!isCard(item) || cards.length === MOST_CARDS) return undefined;
    cards.push(item);
  }
  return cards;
}

/** The primitives show only the first item, so this takes every one out and puts it back. */
function goRound(cola: Queue<Carta>): unknown[] {
  const items: unknown[] = [];
  while (!cola.isEmpty()) {
    if (items.length === MOST_CARDS) {
      throw new ContainerError("queue", `duplicates cards: it is not empty after ${MOST_CARDS}`);
    }
    items.push(cola.dequeue());
  }
  for (const item of items) requeue(cola, item as Carta);
  return items;
}
