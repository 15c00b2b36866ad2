import type { Carta, Queue } from "@tapete/card-adt";
import { isCard } from "./baraja.js";
import { describeValue, formatDeck } from "./card-text.js";
import { ContainerError } from "./container-error.js";
import { requeue } from "./queue-checks.js";

/** A queue that has given this many cards is taken to be one that never empties. */
const MOST_CARDS = 1_000_000;

/** Enqueues a deck in order. Returns `false` at the first card that the queue refuses. */
export function encolaBaraja(cola: Queue<Carta>, baraja: readonly Carta[]): boolean {
  for (let i = 0; i < baraja.length; i++) {
    if (!cola.enqueue(baraja[i]!)) return false;
  }
  return true;
}

/**
 * The queue's cards from first to last, as in `3e 5e 11e`. A queue that is iterable is not moved.
 * Any other has each card taken out and put back, in order.
 */
export function muestraColaCartas(cola: Queue<Carta>): string {
  const items = iterated(cola) ?? goRound(cola);
  if (items.every(isCard)) return formatDeck(items);
  const stranger = items.find((item) => !isCard(item));
  throw new TypeError(`Cannot show the queue: ${describeValue(stranger)} is not a card`);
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

/** Enqueues a deck in a queue that should have room for it. */
export function dealCards(cola: Queue<Carta>, baraja: readonly Carta[]): void {
  if (!encolaBaraja(cola, baraja)) {
    throw new ContainerError("queue", `refused a card of the ${baraja.length} it must hold`);
  }
}

/** Reads a queue that should hold `count` cards. */
export function readCards(cola: Queue<Carta>, count: number): Carta[] {
  const seen = iterated(cola);
  if (seen?.length === count) return seen;
  const cards = goRound(cola);
  if (!cards.every(isCard)) throw new ContainerError("queue", "gave something that is not a card");
  if (cards.length === count) return cards;
  const fault = cards.length < count ? "lost" : "duplicated";
  throw new ContainerError("queue", `${fault} cards: it holds ${cards.length}, not ${count}`);
}
