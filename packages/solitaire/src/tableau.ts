import { CARTAS_POR_PALO, type Carta, type Containers, type Queue } from "@tapete/card-adt";
import { CheckedStack } from "./checked-stack.js";
import { checkEmptied } from "./queue-checks.js";

/** Where the cards lie: the queue, and a pile for each suit. */
export interface Tableau {
  readonly cola: Queue<Carta>;
  readonly mazos: readonly CheckedStack[];
}

const PALOS = [1, 2, 3, 4] as const;

/** Makes an empty tableau out of the injected containers, with room for a deck of `cards`. */
export function createTableau(containers: Containers, cards: number): Tableau {
  if (
    typeof containers?.createStack !== "function" ||
    typeof containers.createQueue !== "function"
  ) {
    throw new TypeError(
      "Cannot play without containers: give an object with createStack and createQueue",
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
