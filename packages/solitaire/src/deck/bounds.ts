// What a Spanish deck can hold.
import { CARTAS_POR_PALO, NUM_PALOS, type Carta } from "@tapete/card-adt";

export const PALOS = [1, 2, 3, 4] as const;

/** The shape of a deck. The default is the full Spanish deck. */
export interface DeckSize {
  /** From 1 to 4. */
  readonly suits?: number;
  /** Cards in each suit, from 1 to 12. */
  readonly ranks?: number;
}

/** Fills in the defaults of a size, and refuses one that a Spanish deck cannot have. */
export function checkedSize(size: DeckSize): Required<DeckSize> {
  const { suits = NUM_PALOS, ranks = CARTAS_POR_PALO } = size;
  if (!isFromOneTo(NUM_PALOS, suits)) {
    throw new RangeError(`Cannot use ${suits} suits: a deck has 1 to ${NUM_PALOS}`);
  }
  if (!isFromOneTo(CARTAS_POR_PALO, ranks)) {
    throw new RangeError(`Cannot use ${ranks} ranks: a suit has 1 to ${CARTAS_POR_PALO}`);
  }
  return { suits, ranks };
}

/** Whether a value, from a caller or out of a container, is a card of the Spanish deck. */
export function isCard(value: unknown): value is Carta {
  if (value === undefined || value === null) return false;
  const { palo, numero } = value as Carta;
  return isFromOneTo(NUM_PALOS, palo) && isFromOneTo(CARTAS_POR_PALO, numero);
}

function isFromOneTo(last: number, value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= last;
}
