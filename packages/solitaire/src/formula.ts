import { CARTAS_POR_PALO, NUM_PALOS, type Carta } from "@tapete/card-adt";

/**
 * The cards that a game examines, without playing it. Every suit of the deck has `ranks` cards.
 *
 * Each card is examined once, and once more for each pass that it waits. A card that is dealt
 * before the one below it has to wait a pass longer than that one, and so does the rest of its suit.
 */
export function examinedByFormula(baraja: readonly Carta[], ranks: number): number {
  let examined = baraja.length;
  const dealt = new Array<boolean>(NUM_PALOS * CARTAS_POR_PALO);
  for (const { palo, numero } of baraja) {
    const index = (palo - 1) * CARTAS_POR_PALO + numero - 1;
    if (numero > 1 && !dealt[index - 1]) examined += ranks - numero + 1;
    dealt[index] = true;
  }
  return examined;
}
