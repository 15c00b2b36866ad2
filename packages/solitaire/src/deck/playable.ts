import type { Carta, Numero } from "@tapete/card-adt";
import { isCard, PALOS } from "./bounds.js";
import { describeValue, formatCard } from "./card-text.js";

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

  const missing: string[] = [];
  for (const palo of PALOS) {
    for (let numero = 1; numero < (highest.get(palo) ?? 0); numero++) {
      const text = formatCard({ palo, numero: numero as Numero });
      if (!seen.has(text)) missing.push(text);
    }
  }
  if (missing.length === 0) return;
  throw new RangeError(
    `Cannot play the deck: ${missing.join(" ")} ${missing.length === 1 ? "is" : "are"} missing, ` +
      "and each suit must run from 1 with no gap",
  );
}
