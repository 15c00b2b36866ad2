import type { Carta, Queue } from "@tapete/card-adt";
import type { CheckedStack } from "./checked-stack.js";
import { pileFor, requeue } from "./queue-checks.js";

/**
 * The rule. The card just taken from the queue goes onto its pile if it is the next of its suit,
 * and to the back of the queue if not. Returns whether it was stacked.
 */
export function examine(card: Carta, cola: Queue<Carta>, mazos: readonly CheckedStack[]): boolean {
  const mazo = pileFor(card, mazos);
  if (card.numero === mazo.topNumber + 1) {
    mazo.push(card);
    return true;
  }
  requeue(cola, card);
  return false;
}
