// What a game expects of the injected queue. Each function throws a ContainerError if it is let down.
// The checks of every step build their errors elsewhere, which keeps them small enough to be inlined.
import { CARTAS_POR_PALO, type Carta, type Queue } from "@tapete/card-adt";
import { isCard } from "../deck/bounds.js";
import { describeValue, formatCard } from "../deck/card-text.js";
import type { CheckedStack } from "./checked-stack.js";
import { ContainerError } from "./container-error.js";

/** The pile of a card that the queue gave, which must be one that is not stacked yet. */
export function pileFor(card: Carta, mazos: readonly CheckedStack[]): CheckedStack {
  // Calling isCard would slow a simulation by a tenth.
  if (card === undefined || card === null) throw unexpected(card);
  const { palo, numero } = card;
  if (!Number.isInteger(palo) || !Number.isInteger(numero)) throw unexpected(card);
  const mazo = mazos[palo - 1];
  if (mazo === undefined || numero <= mazo.topNumber || numero > CARTAS_POR_PALO) {
    throw unexpected(card);
  }
  return mazo;
}

/** Puts back a card that came out of the queue, which must therefore have room for it. */
export function requeue(cola: Queue<Carta>, card: Carta): void {
  if (!cola.enqueue(card)) throw refused(card);
}

/** Some waiting card is always the next of its suit, so a sound queue offers one in every pass. */
export function checkProgress(requeuedInARow: number, waiting: number): void {
  if (requeuedInARow >= waiting) throw stalled();
}

/** The error for a queue that did not take the deck. One more try shows whether it is really full. */
export function dealRefused(cola: Queue<Carta>, baraja: readonly Carta[]): ContainerError {
  const answer: unknown = cola.enqueue(baraja[0]!);
  const fault =
    typeof answer === "boolean"
      ? `refused a card of the ${baraja.length} it must hold`
      : `must return true or false from enqueue(), but gave ${describeValue(answer)}`;
  return new ContainerError("queue", fault);
}

function unexpected(result: unknown): ContainerError {
  const fault = isCard(result)
    ? `duplicated ${formatCard(result)}, which is already stacked`
    : `lost a card: dequeue() gave ${describeValue(result)}`;
  return new ContainerError("queue", fault);
}

function refused(card: Carta): ContainerError {
  return new ContainerError(
    "queue",
    `refused ${describeValue(card)}: enqueue() did not return true`,
  );
}

function stalled(): ContainerError {
  return new ContainerError(
    "queue",
    "made a whole pass without progress: it lost or duplicated a card, or does not keep their order",
  );
}
