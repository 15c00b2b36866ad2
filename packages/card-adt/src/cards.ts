// The exercise's unit U_Tipo.

/** Suits in a Spanish deck. */
export const NUM_PALOS = 4;

/** Cards in each suit. */
export const CARTAS_POR_PALO = 12;

/** Cards in a full deck. */
export const TOTAL_CARTAS = NUM_PALOS * CARTAS_POR_PALO;

/** A suit: 1 is oros, 2 copas, 3 espadas and 4 bastos. */
export type Palo = 1 | 2 | 3 | 4;

/** A card's number within its suit. */
export type Numero = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12;

/** A card of the Spanish deck. */
export interface Carta {
  readonly palo: Palo;
  readonly numero: Numero;
}

/** What the exercise's stacks and queues hold, and so the default item type of ours. */
export type Valor = Carta;
