import { CARTAS_POR_PALO, NUM_PALOS, type Carta, type Numero, type Palo } from "@tapete/card-adt";

/** A deck, with the first card to be dealt at index 0. */
export type Baraja = Carta[];

/** The shape of a deck. The default is the full Spanish deck. */
export interface DeckSize {
  /** From 1 to 4. */
  readonly suits?: number;
  /** Cards in each suit, from 1 to 12. */
  readonly ranks?: number;
}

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
