import { seeded } from "@tapete/input/seed";
import {
  iniciaBaraja,
  mezclarBaraja,
  parseDeck,
  type Baraja,
  type DeckSize,
} from "@tapete/solitaire";
import { UsageError } from "../errors.js";

export interface DealOptions extends DeckSize {
  readonly seed?: number;
  readonly deck?: string;
}

export interface Deal {
  readonly baraja: Baraja;
  /** `null` when the deck was not shuffled. */
  readonly seed: number | null;
}

export async function deal(options: DealOptions): Promise<Deal> {
  const baraja = iniciaBaraja(options);
  if (options.deck === "ordered") return { baraja, seed: null };
  if (options.deck === "reversed") return { baraja: baraja.reverse(), seed: null };
  if (options.deck === undefined) {
    const { seed, random } = seeded(options.seed);
    mezclarBaraja(baraja, random);
    return { baraja, seed };
  }

  if (options.suits !== undefined || options.ranks !== undefined) {
    throw new UsageError("A deck file sets its own size: leave out --suits and --ranks");
  }
  const { parseSmallFile } = await import("../files.js");
  return { baraja: await parseSmallFile(options.deck, parseDeck), seed: null };
}
