import type { Carta, Queue } from "@tapete/card-adt";
import { dealRefused, pileFor, requeue } from "../audit/queue-checks.js";
import { countedCardsIn } from "../audit/read-queue.js";
import { Tableau, type CardContainers } from "../audit/tableau.js";
import { formatDeck } from "../deck/card-text.js";
import { checkPlayable } from "../deck/playable.js";
import { DEAL, EXAMINED } from "../keys.js";
import { readSaved, type SavedSolitario } from "../saved.js";
import { encolaBaraja } from "./cola.js";
import { muestraPilasCartas } from "./mazos.js";

/**
 * The rule. The card just taken from the queue goes onto its pile if it is the next of its suit,
 * and to the back of the queue if not. Returns whether it was stacked.
 */
export function examine(card: Carta, cola: Queue<Carta>, mazos: Tableau["mazos"]): boolean {
  const mazo = pileFor(card, mazos);
  if (card.numero === mazo.topNumber + 1) {
    mazo.push(card);
    return true;
  }
  requeue(cola, card);
  return false;
}

/**
 * One game, played on the containers that it is given.
 * Any method throws a `ContainerError` when one of them breaks its contract, and the game is
 * then void.
 */
export class Solitario {
  /** @internal */
  private readonly [DEAL]: string;
  /** @internal */
  private [EXAMINED] = 0;
  readonly #tableau: Tableau;
  readonly #cards: number;
  #waiting: number;

  /** Deals `baraja`, whose suits must each run from 1 with no gap. The array is left as it is. */
  constructor(baraja: readonly Carta[], containers: CardContainers) {
    checkPlayable(baraja);
    this[DEAL] = formatDeck(baraja);
    this.#cards = baraja.length;
    this.#waiting = baraja.length;
    this.#tableau = new Tableau(containers, baraja.length);
    if (!encolaBaraja(this.#tableau.cola, baraja)) throw dealRefused(this.#tableau.cola, baraja);
  }

  /** Examines the first card of the queue. Throws a `RangeError` once the game has finished. */
  step(): Step {
    if (this.finished) throw new RangeError("Cannot step: the game has finished");
    const { cola, mazos } = this.#tableau;
    const card = cola.dequeue()!;
    const isStacked = examine(card, cola, mazos);
    this[EXAMINED]++;
    if (isStacked) this.#waiting--;
    this.#tableau.checkStep(isStacked, this.#waiting);
    return { card, action: isStacked ? "stacked" : "requeued" };
  }

  /** Makes every remaining step, and returns the cards examined in all. */
  finish(): number {
    while (!this.finished) this.step();
    return this.examined;
  }

  /** Steps made so far: a card counts each time that it is examined. */
  get examined(): number {
    return this[EXAMINED];
  }

  /** Cards on the piles. */
  get stacked(): number {
    return this.#cards - this.#waiting;
  }

  /** Whether every card is on its pile. */
  get finished(): boolean {
    return this.#waiting === 0;
  }

  /** The queue, the top of each pile and the two counters, on a line each. */
  toString(): string {
    const { cola, mazos } = this.#tableau;
    return [
      `Queue: ${formatDeck(countedCardsIn(cola, this.#waiting)) || "empty"}`,
      `Piles: ${muestraPilasCartas(mazos.map(({ stack }) => stack))}`,
      `Examined: ${this.examined}  Stacked: ${this.stacked}`,
    ].join("\n");
  }

  // The exercise ends here. The rest serves user interfaces and saved games.

  /** The table as plain data. Like `toString()`, it reads the queue as `muestraColaCartas` does. */
  snapshot(): Snapshot {
    const { cola, mazos } = this.#tableau;
    const { examined, stacked, finished } = this;
    const tops = mazos.map((mazo) => mazo.peek() ?? null);
    return { queue: countedCardsIn(cola, this.#waiting), tops, examined, stacked, finished };
  }

  /** The game as plain data, which `Solitario.from` restores. */
  toJSON(): SavedSolitario {
    return { version: 1, deal: this[DEAL], moves: this[EXAMINED] };
  }

  /**
   * Replays what `toJSON()` gave, on new containers. Throws a `TypeError` or a `RangeError` that
   * names the cause if the data is damaged, or is of a later version.
   */
  static from(saved: unknown, containers: CardContainers): Solitario {
    const { baraja, moves } = readSaved(saved);
    const game = new Solitario(baraja, containers);
    while (game.examined < moves && !game.finished) game.step();
    if (game.examined === moves) return game;
    throw new RangeError(
      `Cannot restore the game: it has ${moves} moves, but its deal ends after ${game.examined}`,
    );
  }
}

/** What one step did. */
export interface Step {
  /** The card that was examined. */
  readonly card: Carta;
  /** Whether it went onto its pile or to the back of the queue. */
  readonly action: "stacked" | "requeued";
}

/** The table at one moment, as plain data for a user interface. */
export interface Snapshot {
  /** The waiting cards, the next to be examined first. */
  readonly queue: readonly Carta[];
  /** The top card of each suit's pile, or `null` for an empty pile. */
  readonly tops: readonly (Carta | null)[];
  readonly examined: number;
  readonly stacked: number;
  readonly finished: boolean;
}
