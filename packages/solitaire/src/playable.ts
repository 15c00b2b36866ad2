import { NUM_PALOS, type Carta } from "@tapete/card-adt";
import { iniciaBaraja, isCard } from "./baraja.js";
import { describeValue, formatCard, formatDeck } from "./card-text.js";

/** Refuses a deck whose game could not end: each suit must run from 1, with no gap and no repeat. */
export function checkPlayable(baraja: readonly Carta[]): void {
  // One set of numbers for each suit, as bits: 0b0111 is the cards 1, 2 and 3.
  const suits = new Array<number>(NUM_PALOS).fill(0);
  for (const card of baraja) {
    if (!isCard(card)) {
      throw new TypeError(`Cannot play the deck: ${describeValue(card)} is not a card`);
    }
    if (suits[card.palo - 1]! & bitOf(card)) {
      throw new RangeError(`Cannot play the deck: ${formatCard(card)} is repeated`);
    }
    suits[card.palo - 1]! |= bitOf(card);
  }

  // Adding 1 to an unbroken run of ones clears them all.
  if (suits.every((numbers) => (numbers & (numbers + 1)) === 0)) return;
  const missing = iniciaBaraja().filter((card) => {
    const numbers = suits[card.palo - 1]!;
    return numbers > bitOf(card) && !(numbers & bitOf(card));
  });
  throw new RangeError(
    `Cannot play the deck: ${formatDeck(missing)} ${missing.length === 1 ? "is" : "are"} missing, ` +
      "and each suit must run from 1 with no gap",
  );
}

function bitOf(card: Carta): number {
  return 1 << (card.numero - 1);
}
