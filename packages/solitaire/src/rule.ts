import type { Carta, Queue } from "@tapete/card-adt";
import type { CheckedStack } from "./checked-stack.js";
import { pileFor, requeue } from "./queue-checks.js";

/** The rule: examines the first card of the queue, and returns whether it was stacked. */
export function examine(
  cola: Pick<Queue<Carta>, "dequeue" | "enqueue">,
  mazos: readonly CheckedStack[],
): boolean {
  const card = cola.dequeue()!;
  const mazo = pileFor(card, mazos);
  if (card.numero === mazo.topNumber + 1) {
    mazo.push(card);
    return true;
  }
  requeue(cola, card);
  return false;
}
