import type { Carta, Queue } from "@tapete/card-adt";
import { cardsIn } from "../audit/read-queue.js";
import { formatDeck } from "../deck/card-text.js";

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
  return formatDeck(cardsIn(cola));
}
