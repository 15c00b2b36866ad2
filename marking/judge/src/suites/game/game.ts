// One run of a student's solitaire, as whoever presses its keys sees it.
import type { Carta } from "@tapete/card-adt";
import { formatCard, iniciaBaraja, type DeckSize } from "@tapete/solitaire";
import type { Ending } from "../../model/limits.js";
import type { Fault } from "../../model/outcome/outcome.js";

export type Deck = Required<DeckSize>;

export interface Keyboard {
  readonly seed: number;
  /** The key that is pressed, over and over. */
  readonly key: string;
  /** The key that is pressed instead after the game, or after ESC. */
  readonly farewell?: string | undefined;
  /** Which press is ESC instead. */
  readonly escapeAt?: number;
  /** Whether the deal is swapped for a sound one. */
  readonly mendsDeal?: boolean | undefined;
  /** Whether each pause comes with what was drawn. */
  readonly isWatched?: boolean;
}

/** What the program did between one key and its wait for the next. */
export interface Pause {
  /** Its calls of the unit, and those of them that read the queue and a pile. */
  readonly calls: number;
  readonly queueReads: number;
  readonly pileReads: number;
  /** Stands for the last card enqueued, or is 0. */
  readonly back: number;
  /** If it is watched: the screen, and all that was written, which may have left the screen since. */
  readonly screen: string;
  readonly written: string;
}

export interface Game {
  readonly deck: Deck;
  /** As many cards as the deck has, if that many were enqueued. They may be no cards at all. */
  deal: Carta[];
  /** Each card when it was first stacked, with the keys that had been read by then. */
  stacked: { readonly card: Carta; readonly keys: number }[];
  /** The cards that the queue had no room for. */
  readonly refused: Carta[];
  /** The pause before each key. */
  readonly keys: Pause[];
  /** The screen once it had dealt, and at the end. */
  readonly frames: string[];
  readsLines: boolean;
  /** Whether it still wanted keys when there were no more to give. */
  isOutOfKeys: boolean;
  readonly ending: Ending;
  /** Whether it crashed, hung or passed a limit. */
  readonly brokeDown: boolean;
}

/** A built program, and what its text says of it. */
export interface Table {
  readonly program: string;
  play(keyboard: Keyboard): Promise<Game>;
  crash(ending: Ending): Pick<Fault, "cause" | "place">;
  /** Whether it enqueues and stacks at all. If not, no menu can be hiding a game. */
  readonly couldPlay: boolean;
  /** Whether it may see the cards by other means than the calls that are counted. */
  readonly readsInsides: boolean;
  /** Whether it may redraw only what has changed. */
  readonly movesCursor: boolean;
  /** Whether it may shuffle by a generator of its own, which no seed of ours reaches. */
  readonly readsClock: boolean;
}

export function cardsOf(deck: Deck): string[] {
  return iniciaBaraja(deck).map(formatCard);
}

export function cardText({ palo, numero }: Carta): string {
  const suit = "oceb"[palo - 1];
  return suit && numero >= 1 && numero <= 12 ? `${numero}${suit}` : `[${palo}, ${numero}]`;
}

/** Whether the keys moved any card. Going once round the queue to show it moves none. */
export function isUnderWay({ stacked, keys }: Game): boolean {
  return (
    stacked.length > 0 ||
    new Set(keys.map(({ back }) => back).filter((back) => back !== 0)).size > 1
  );
}
