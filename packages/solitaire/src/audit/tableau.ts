import { CARTAS_POR_PALO, type Carta, type Queue, type Stack } from "@tapete/card-adt";
import { PALOS } from "../deck/bounds.js";
import { CheckedStack } from "./checked-stack.js";
import { ContainerError } from "./container-error.js";
import { withMethods } from "./methods.js";
import { checkProgress } from "./queue-checks.js";

/**
 * What a game is played on: a maker of stacks, and one of queues. They need hold only cards, so a
 * `class Mine implements Queue<Carta>` will do, and so will any `Containers`.
 */
export interface CardContainers {
  /** Makes a new, empty stack that holds at least `capacity` cards. */
  createStack(capacity: number): Stack<Carta>;
  /** Makes a new, empty queue that holds at least `capacity` cards. */
  createQueue(capacity: number): Queue<Carta>;
}

const FACTORIES = ["createStack", "createQueue"] as const;

/** Where the cards lie: the injected queue, and a pile for each suit. */
export class Tableau {
  readonly cola: Queue<Carta>;
  readonly mazos: readonly CheckedStack[];
  #requeuedInARow = 0;

  /** Makes an empty tableau, with room for a deck of `cards`. */
  constructor(containers: CardContainers, cards: number) {
    const missing = FACTORIES.filter((name) => typeof containers?.[name] !== "function");
    if (missing.length > 0) {
      throw new TypeError(
        `Cannot play without ${missing.join(" or ")}: give an object with createStack and createQueue`,
      );
    }
    this.mazos = PALOS.map(
      (palo) =>
        new CheckedStack(withMethods("stack", containers.createStack(CARTAS_POR_PALO)), palo),
    );
    this.cola = withMethods("queue", containers.createQueue(cards));
  }

  /** Checks the containers after a step that has left so many cards `waiting`. */
  checkStep(isStacked: boolean, waiting: number): void {
    this.#requeuedInARow = isStacked ? 0 : this.#requeuedInARow + 1;
    if (waiting > 0) return checkProgress(this.#requeuedInARow, waiting);
    // The piles can be checked only by taking them apart, so they are built again afterwards.
    const stacked: Carta[] = [];
    this.gatherUp((card) => stacked.push(card));
    for (const card of stacked.reverse()) this.mazos[card.palo - 1]!.push(card);
  }

  /** Empties the tableau of a finished game, and checks that each card was in its place. */
  gatherUp(onCard?: (card: Carta) => void): void {
    if (!this.cola.isEmpty()) {
      throw new ContainerError("queue", "duplicated cards: all are stacked, but it is not empty");
    }
    for (const mazo of this.mazos) mazo.clear(onCard);
  }
}
