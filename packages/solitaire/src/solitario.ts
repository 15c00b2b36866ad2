import type { Carta, Containers } from "@tapete/card-adt";
import { muestraColaCartas } from "./cola.js";
import { muestraPilasCartas } from "./mazos.js";
import { checkPlayable } from "./playable.js";
import { Table } from "./table.js";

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
  readonly #table: Table;
  readonly #cards: number;

  /** Deals `baraja`, whose suits must each run from 1 with no gap. The array is left as it is. */
  constructor(baraja: readonly Carta[], containers: Containers) {
    checkPlayable(baraja);
    this.#cards = baraja.length;
    this.#table = new Table(containers, baraja.length);
    this.#table.deal(baraja);
  }

  /** Steps made so far: a card counts each time that it is examined. */
  get examined(): number {
    return this.#table.examined;
  }

  /** Cards on the piles. */
  get stacked(): number {
    return this.#cards - this.#table.waiting;
  }

  /** Whether every card is on its pile. */
  get finished(): boolean {
    return this.#table.waiting === 0;
  }

  /** Examines the first card of the queue. Throws a `RangeError` once the game has finished. */
  step(): Step {
    if (this.finished) throw new RangeError("Cannot step: the game has finished");
    const card = this.#table.take();
    const action = this.#table.place(card);
    if (this.finished) for (const pile of this.#table.piles) pile.audit();
    return { card, action };
  }

  /** Makes every remaining step, and returns the cards examined in all. */
  finish(): number {
    while (!this.finished) this.step();
    return this.examined;
  }

  /** Reads the table out of the containers, and leaves it as it was. */
  snapshot(): Snapshot {
    const { examined, stacked, finished } = this;
    const tops = this.#table.piles.map((pile) => pile.top() ?? null);
    return { queue: this.#table.queue(), tops, examined, stacked, finished };
  }

  /** The queue, the top of each pile and the two counters, on a line each. */
  toString(): string {
    return [
      `Queue: ${muestraColaCartas(this.#table.cola) || "empty"}`,
      `Piles: ${muestraPilasCartas(this.#table.mazos)}`,
      `Examined: ${this.examined}  Stacked: ${this.stacked}`,
    ].join("\n");
  }
}
