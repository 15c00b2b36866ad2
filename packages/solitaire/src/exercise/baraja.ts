import type { Carta, Numero, Palo } from "@tapete/card-adt";
import { checkedSize, type DeckSize } from "../deck/bounds.js";

/** A deck, with the first card to be dealt at index 0. */
export type Baraja = Carta[];

/** Makes an ordered deck: by suit, then by number. */
export function iniciaBaraja(size: DeckSize = {}): Baraja {
  const { suits, ranks } = checkedSize(size);
  const baraja: Baraja = [];
  for (let palo = 1; palo <= suits; palo++) {
    for (let numero = 1; numero <= ranks; numero++) {
      baraja.push({ palo: palo as Palo, numero: numero as Numero });
    }
  }
  return baraja;
}

/**
 * Shuffles in place, with the exercise's method (Fisher-Yates): each position in turn swaps with
 * itself or a later one. `random` gives numbers in [0, 1), and is called for every card but the last.
 */
export function mezclarBaraja(baraja: Baraja, random: () => number = Math.random): void {
  for (let i = 0; i < baraja.length - 1; i++) {
    const draw = random();
    if (!(draw >= 0 && draw < 1)) {
      throw new RangeError(`Cannot shuffle: random() gave ${draw}, which is outside [0, 1)`);
    }
    const j = i + Math.floor(draw * (baraja.length - i));
    const chosen = baraja[j]!;
    baraja[j] = baraja[i]!;
    baraja[i] = chosen;
  }
}
