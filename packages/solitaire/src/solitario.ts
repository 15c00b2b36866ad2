import { CARTAS_POR_PALO, type Carta, type Containers, type Queue } from "@tapete/card-adt";
import { formatCard } from "./card-text.js";
import { encolaBaraja, readQueue, returnCard, takeCard } from "./cola.js";
import { ContainerError } from "./container-error.js";
import { Pile } from "./pile.js";
import { checkPlayable } from "./playable.js";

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

const PALOS = [1, 2, 3, 4] as const;

/**
 * One game, played on the containers that it is given.
 * Any method throws a {@link ContainerError} when one of them breaks its contract.
 */
export class Solitario {
  readonly #cola: Queue<Carta>;
  readonly #piles: readonly Pile[];
  readonly #cards: number;
  #examined = 0;
  #stacked = 0;
  #stepsWithoutProgress = 0;

  /** Deals `baraja`, whose suits must each run from 1 with no gap. The array is left as it is. */
  constructor(baraja: readonly Carta[], containers: Containers) {
    checkPlayable(baraja);
    this.#cards = baraja.length;
    this.#piles = PALOS.map((palo) => new Pile(palo, containers.createStack(CARTAS_POR_PALO)));
    this.#cola = containers.createQueue(baraja.length);
    if (!encolaBaraja(this.#cola, baraja)) {
      throw new ContainerError("queue", `refused a card of the ${baraja.length} it must hold`);
    }
  }

  /** Steps made so far: a card counts each time that it is examined. */
  get examined(): number {
    return this.#examined;
  }

  /** Cards on the piles. */
  get stacked(): number {
    return this.#stacked;
  }

  /** Whether every card is on its pile. */
  get finished(): boolean {
    return this.#stacked === this.#cards;
  }

  /** Examines the first card of the queue. Throws a `RangeError` once the game has finished. */
  step(): Step {
    if (this.finished) throw new RangeError("Cannot step: the game has finished");
    const card = takeCard(this.#cola);
    return { card, action: this.#place(card) };
  }

  /** Makes every remaining step without reporting any, and returns the cards examined in all. */
  finish(): number {
    while (!this.finished) this.#place(takeCard(this.#cola));
    return this.#examined;
  }

  /** Reads the table out of the containers, and leaves it as it was. */
  snapshot(): Snapshot {
    const { examined, stacked, finished } = this;
    const tops = this.#piles.map((pile) => pile.top() ?? null);
    return { queue: this.#auditedQueue(), tops, examined, stacked, finished };
  }

  /** The rule of the game: the next card of its suit is stacked, and any other waits again. */
  #place(card: Carta): Step["action"] {
    const pile = this.#piles[card.palo - 1]!;
    const wanted = (pile.top()?.numero ?? 0) + 1;
    this.#examined++;

    if (card.numero === wanted) {
      pile.push(card);
      this.#stacked++;
      this.#stepsWithoutProgress = 0;
      if (this.finished) this.#auditTable();
      return "stacked";
    }

    if (card.numero < wanted) throw duplicated(card);
    returnCard(this.#cola, card);
    // Some waiting card is always wanted, so a sound queue offers one in every pass.
    if (++this.#stepsWithoutProgress >= this.#cards - this.#stacked) throw stalled();
    return "requeued";
  }

  #auditedQueue(): Carta[] {
    const queue = readQueue(this.#cola);
    const waiting = this.#cards - this.#stacked;
    if (queue.length === waiting) return queue;
    const fault = queue.length < waiting ? "lost" : "duplicated";
    throw new ContainerError("queue", `${fault} cards: it holds ${queue.length}, not ${waiting}`);
  }

  #auditTable(): void {
    if (!this.#cola.isEmpty()) {
      throw new ContainerError("queue", "duplicated cards: all are stacked, but it is not empty");
    }
    for (const pile of this.#piles) pile.audit();
  }
}

function duplicated(card: Carta): ContainerError {
  return new ContainerError("queue", `duplicated ${formatCard(card)}, which is already stacked`);
}

function stalled(): ContainerError {
  return new ContainerError(
    "queue",
    "made a whole pass without progress: it lost or duplicated a card, or does not keep their order",
  );
}
