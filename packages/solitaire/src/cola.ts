import type { Carta, Queue } from "@tapete/card-adt";
import { isCard } from "./baraja.js";
import { describeValue, formatCard, formatDeck } from "./card-text.js";
import { ContainerError } from "./container-error.js";

/** A queue that has given this many cards is taken to be one that never empties. */
const MOST_CARDS = 10_000;

/** Enqueues a deck in order. Returns `false` at the first card that the queue refuses. */
export function encolaBaraja(cola: Queue<Carta>, baraja: readonly Carta[]): boolean {
  for (let i = 0; i < baraja.length; i++) {
    if (!cola.enqueue(baraja[i]!)) return false;
  }
  return true;
}

/** The queue's cards from first to last, as in `3e 5e 11e`. The queue keeps them, in order. */
export function muestraColaCartas(cola: Queue<Carta>): string {
  return formatDeck(readQueue(cola));
}

/** The primitives show only the first card, so this takes every card out and puts it back. */
export function readQueue(cola: Queue<Carta>): Carta[] {
  const cards: Carta[] = [];
  while (!cola.isEmpty()) {
    if (cards.length === MOST_CARDS) {
      throw new ContainerError("queue", `duplicates cards: it is not empty after ${MOST_CARDS}`);
    }
    cards.push(takeCard(cola));
  }
  for (const card of cards) returnCard(cola, card);
  return cards;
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
  throw new ContainerError("queue", `refused ${formatCard(card)}: enqueue() did not return true`);
}
