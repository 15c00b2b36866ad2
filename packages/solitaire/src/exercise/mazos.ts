import type { Carta, Palo, Stack } from "@tapete/card-adt";
import { formatCard, suitName } from "../deck/card-text.js";

/** The piles, one stack a suit: oros, copas, espadas and bastos, at indexes 0 to 3. */
export type Mazos = readonly Stack<Carta>[];

/** The top of each pile, as in `oros: 2o  copas: --  espadas: 1e  bastos: --`. */
export function muestraPilasCartas(mazos: Mazos): string {
  return mazos
    .map((mazo, index) => {
      const top = mazo.peek();
      return `${suitName((index + 1) as Palo)}: ${top ? formatCard(top) : "--"}`;
    })
    .join("  ");
}
