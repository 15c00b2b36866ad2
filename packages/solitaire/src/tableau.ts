import { CARTAS_POR_PALO, type Carta, type Queue, type Stack } from "@tapete/card-adt";
import { CheckedStack } from "./checked-stack.js";
import { checkEmptied } from "./queue-checks.js";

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

/** Where the cards lie: the queue, and a pile for each suit. */
export interface Tableau {
  readonly cola: Queue<Carta>;
  readonly mazos: readonly CheckedStack[];
}

const PALOS = [1, 2, 3, 4] as const;
const FACTORIES = ["createStack", "createQueue"] as const;

/** Makes an empty tableau out of the injected containers, with room for a deck of `cards`. */
export function createTableau(containers: CardContainers, cards: number): Tableau {
  const missing = FACTORIES.filter((name) => typeof containers?.[name] !== "function");
  if (missing.length > 0) {
    throw new TypeError(
      `Cannot play without ${missing.join(" or ")}: give an object with createStack and createQueue`,
    );
  }
  return {
    mazos: PALOS.map((palo) => new CheckedStack(containers.createStack(CARTAS_POR_PALO), palo)),
    cola: containers.createQueue(cards),
  };
}

/** Empties the tableau of a finished game, and checks that each card was in its place. */
export function gatherUp({ cola, mazos }: Tableau): void {
  checkEmptied(cola);
  for (const mazo of mazos) mazo.clear();
}
