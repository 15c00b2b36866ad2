import type { Carta } from "@tapete/card-adt";
import { iniciaBaraja, isCard } from "./baraja.js";
import { describeValue, formatCard, formatDeck } from "./card-text.js";

/** Refuses a deck whose game could not end: each suit must run from 1, with no gap and no repeat. */
export function checkPlayable(baraja: readonly Carta[]): void {
  const seen = new Set<string>();
  const highest = new Map<number, number>();
  for (const card of baraja) {
    if (!isCard(card)) {
      throw new TypeError(`Cannot play the deck: ${describeValue(card)} is not a card`);
    }
    const text = formatCard(card);
    if (seen.has(text)) throw new RangeError(`Cannot play the deck: ${text} is repeated`);
    seen.add(text);
    highest.set(card.palo, Math.max(card.numero, highest.get(card.palo) ?? 0));
  }

  const missing = iniciaBaraja().filter(
    (card) => card.numero < (highest.get(card.palo) ?? 0) && !seen.has(formatCard(card)),
  );
  if (missing.length === 0) return;
  throw new RangeError(
    `Cannot play the deck: ${formatDeck(missing)} ${missing.length === 1 ? "is" : "are"} missing, ` +
      "and each suit must run from 1 with no gap",
  );
}
