import type { Carta } from "@tapete/card-adt";

/**
 * The cards that a game examines, without playing it. Every suit of the deck has `ranks` cards.
 *
 * Each card is examined once, and once more for each pass that it waits. A card that is dealt
 * before the one below it has to wait a pass longer than that one, and so does the rest of its suit.
 */
export function examinedByFormula(baraja: readonly Carta[], ranks: number): number {
  let examined = baraja.length;
  // For each suit, bit n is set until card n has been dealt. There is no card 0 to wait for.
  const undealt = [~1, ~1, ~1, ~1];
  for (let i = 0; i < baraja.length; i++) {
    const { palo, numero } = baraja[i]!;
    // A factor of 0 or 1, because an `if` on shuffled cards is mispredicted half of the time.
    const isEarly = (undealt[palo - 1]! >> (numero - 1)) & 1;
    examined += isEarly * (ranks - numero + 1);
    undealt[palo - 1]! ^= 1 << numero;
  }
  return examined;
}
