import type { DeckSize } from "../deck/bounds.js";
import type { Baraja } from "../exercise/baraja.js";

/**
 * Makes a function that tells how many cards a deal examines, without playing it.
 *
 * Each card is examined once, and once more for each pass that it waits. A card that is dealt
 * before the one below it has to wait a pass longer than that one, and so does the rest of its suit.
 */
export function formulaFor({ suits, ranks }: Required<DeckSize>): (baraja: Baraja) => number {
  // Where each card of the ordered deck lies in the deal.
  const position = new Uint8Array(suits * ranks);

  return (baraja) => {
    for (let i = 0; i < baraja.length; i++) {
      const { palo, numero } = baraja[i]!;
      position[(palo - 1) * ranks + numero - 1] = i;
    }

    let examined = baraja.length;
    for (let ace = 0; ace < baraja.length; ace += ranks) {
      for (let below = 1; below < ranks; below++) {
        const isEarly = position[ace + below]! < position[ace + below - 1]!;
        // A factor of 0 or 1, because an `if` on shuffled cards is mispredicted half of the time.
        examined += +isEarly * (ranks - below);
      }
    }
    return examined;
  };
}
