import type { Carta, Queue } from "@tapete/card-adt";
import { isCard } from "./baraja.js";
import { describeValue, formatDeck } from "./card-text.js";
import { ContainerError } from "./container-error.js";

/** A queue that has given this many cards is taken to be one that never empties. */
const MOST_CARDS = 1_000_000;

/** Enqueues a deck in order. Returns `false` at the first card that the queue refuses. */
export function encolaBaraja(cola: Queue<Carta>, baraja: readonly Carta[]): boolean {
  for (let i = 0; i < baraja.length; i++) {
    if (!cola.enqueue(baraja[i]!)) return false;
  }
  return true;
}

/** The queue's cards from first to last, as in `3e 5e 11e`. The queue keeps them, in order. */
export function muestraColaCartas(cola: Queue<Carta>): string {
  const items = readQueue(cola);
  if (items.every(isCard)) return formatDeck(items);
  const stranger = items.find((item) => !isCard(item));
  throw new TypeError(`Cannot show the queue: ${describeValue(stranger)} is not a card`);
}

/** The primitives show only the first item, so this takes every one out and puts it back. */
export function readQueue(cola: Queue<Carta>): unknown[] {
  const items: unknown[] = [];
  while (!cola.isEmpty()) {
    if (items.length === MOST_CARDS) {
      throw new ContainerError("queue", `duplicates cards: it is not empty after ${MOST_CARDS}`);
    }
    items.push(cola.dequeue());
  }
  for (const item of items) returnCard(cola, item as Carta);
  return items;
}

/** Dequeues from a queue that should hold a card. */
export function takeCard(cola: Queue<Carta>): Carta {
  const card: unknown = cola.dequeue();
  if (isCard(card)) return card;
  throw new ContainerError("queue", `lost a card: dequeue() gave ${describeValue(card)}`);
}

/** Enqueues in a queue that should have room. */
export function returnCard(cola: Queue<Carta>, card: Carta): void {
  if (cola.enqueue(card)) return;
  throw new ContainerError(
    "queue",
    `refused ${describeValue(card)}: enqueue() did not return true`,
  );
}
