import { CARTAS_POR_PALO, type Carta, type Containers, type Queue } from "@tapete/card-adt";
import { isCard } from "./baraja.js";
import { formatCard } from "./card-text.js";
import { encolaBaraja, readQueue, returnCard, takeCard } from "./cola.js";
import { ContainerError } from "./container-error.js";
import type { Mazos } from "./mazos.js";
import { Pile } from "./pile.js";

const PALOS = [1, 2, 3, 4] as const;

/** The queue, the piles and the rule of the game. One table serves deal after deal. */
export class Table {
  readonly cola: Queue<Carta>;
  readonly mazos: Mazos;
  /** The same stacks, as the game uses them: with every answer checked. */
  readonly piles: readonly Pile[];
  examined = 0;
  /** Cards in the queue. */
  waiting = 0;
  #stepsWithoutProgress = 0;

  constructor(containers: Containers, cards: number) {
    if (
      typeof containers?.createStack !== "function" ||
      typeof containers.createQueue !== "function"
    ) {
      throw new TypeError(
        "Cannot play without containers: give an object with createStack and createQueue",
      );
    }
    this.mazos = PALOS.map(() => containers.createStack(CARTAS_POR_PALO));
    this.piles = PALOS.map((palo) => new Pile(palo, this.mazos[palo - 1]!));
    this.cola = containers.createQueue(cards);
  }

  /** Starts a game on an empty table. The deck must be playable. */
  deal(baraja: readonly Carta[]): void {
    if (!encolaBaraja(this.cola, baraja)) {
      throw new ContainerError("queue", `refused a card of the ${baraja.length} it must hold`);
    }
    this.examined = 0;
    this.waiting = baraja.length;
  }

  /** Takes the first card out of the queue, to be placed. */
  take(): Carta {
    this.examined++;
    return takeCard(this.cola);
  }

  /** The rule: the next card of its suit is stacked, and any other goes to the back of the queue. */
  place(card: Carta): "stacked" | "requeued" {
    const pile = this.piles[card.palo - 1]!;
    if (card.numero === pile.wanted) {
      pile.push(card);
      this.#stepsWithoutProgress = 0;
      if (--this.waiting === 0 && !this.cola.isEmpty()) throw leftOver();
      return "stacked";
    }

    if (card.numero < pile.wanted) throw duplicated(card);
    returnCard(this.cola, card);
    // Some waiting card is always wanted, so a sound queue offers one in every pass.
    if (++this.#stepsWithoutProgress >= this.waiting) throw stalled();
    return "requeued";
  }

  /** Makes every remaining step, allocating nothing, and returns the cards examined in all. */
  playOut(): number {
    while (this.waiting > 0) this.place(this.take());
    return this.examined;
  }

  /** The waiting cards, the next one first. */
  queue(): Carta[] {
    const cards = readQueue(this.cola);
    if (!cards.every(isCard))
      throw new ContainerError("queue", "gave something that is not a card");
    if (cards.length === this.waiting) return cards;
    const fault = cards.length < this.waiting ? "lost" : "duplicated";
    throw new ContainerError(
      "queue",
      `${fault} cards: it holds ${cards.length}, not ${this.waiting}`,
    );
  }
}

function leftOver(): ContainerError {
  return new ContainerError("queue", "duplicated cards: all are stacked, but it is not empty");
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
