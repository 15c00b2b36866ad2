import type { Carta } from "@tapete/card-adt";
import { formatDeck } from "./card-text.js";
import { dealCards, readCards } from "./cola.js";
import { DEAL, EXAMINED } from "./keys.js";
import { muestraPilasCartas } from "./mazos.js";
import { checkPlayable } from "./playable.js";
import { checkEmptied, checkProgress } from "./queue-checks.js";
import { examine } from "./rule.js";
import { readSaved, type SavedSolitario } from "./saved.js";
import { createTableau, type CardContainers, type Tableau } from "./tableau.js";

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
  #requeuedInARow = 0;

  /** Deals `baraja`, whose suits must each run from 1 with no gap. The array is left as it is. */
  constructor(baraja: readonly Carta[], containers: CardContainers) {
    checkPlayable(baraja);
    this[DEAL] = formatDeck(baraja);
    this.#cards = baraja.length;
    this.#waiting = baraja.length;
    this.#tableau = createTableau(containers, baraja.length);
    dealCards(this.#tableau.cola, baraja);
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

  /** Examines the first card of the queue. Throws a `RangeError` once the game has finished. */
  step(): Step {
    if (this.finished) throw new RangeError("Cannot step: the game has finished");
    const { cola, mazos } = this.#tableau;
    const card = cola.dequeue()!;
    const isStacked = examine(card, cola, mazos);
    this[EXAMINED]++;
    if (isStacked) {
      this.#waiting--;
      this.#requeuedInARow = 0;
    } else {
      this.#requeuedInARow++;
      checkProgress(this.#requeuedInARow, this.#waiting);
    }
    if (this.finished) {
      checkEmptied(cola);
      for (const mazo of mazos) mazo.audit();
    }
    return { card, action: isStacked ? "stacked" : "requeued" };
  }

  /** Makes every remaining step, and returns the cards examined in all. */
  finish(): number {
    while (!this.finished) this.step();
    return this.examined;
  }

  /**
   * Reads the table out of the containers. A queue that is iterable is not moved. Any other has each
   * card taken out and put back, which keeps their order but turns a ring.
   */
  snapshot(): Snapshot {
    const { examined, stacked, finished } = this;
    const tops = this.#tableau.mazos.map((mazo) => mazo.peek() ?? null);
    return {
      queue: readCards(this.#tableau.cola, this.#waiting),
      tops,
      examined,
      stacked,
      finished,
    };
  }

  /** The game as plain data, which `Solitario.from` restores. */
  toJSON(): SavedSolitario {
    return { version: 1, deal: this[DEAL], moves: this[EXAMINED] };
  }

  /** The queue, the top of each pile and the two counters, on a line each, read as `snapshot()` reads them. */
  toString(): string {
    return [
      `Queue: ${formatDeck(readCards(this.#tableau.cola, this.#waiting)) || "empty"}`,
      `Piles: ${muestraPilasCartas(this.#tableau.mazos.map(({ stack }) => stack))}`,
      `Examined: ${this.examined}  Stacked: ${this.stacked}`,
    ].join("\n");
  }
}
