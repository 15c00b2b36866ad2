import type { Carta, Palo, Stack } from "@tapete/card-adt";
import { describeValue, formatCard, suitName } from "./card-text.js";
import { ContainerError } from "./container-error.js";

/** One suit's pile. The cards live in the injected stack; the height is kept to catch it out. */
export class Pile {
  readonly #palo: Palo;
  readonly #stack: Stack<Carta>;
  #height = 0;

  constructor(palo: Palo, stack: Stack<Carta>) {
    this.#palo = palo;
    this.#stack = stack;
  }

  /** The top card, or `undefined` while the pile is empty. */
  top(): Carta | undefined {
    return this.#checked(this.#stack.peek(), "peek");
  }

  push(card: Carta): void {
    if (!this.#stack.push(card)) {
      throw new ContainerError("stack", `refused ${formatCard(card)}: push() did not return true`);
    }
    this.#height++;
  }

  /** A card lost or doubled under the top shows only when the pile is taken apart and rebuilt. */
  audit(): void {
    const cards: Carta[] = [];
    for (; this.#height > 0; this.#height--) cards.push(this.#checked(this.#stack.pop(), "pop")!);
    if (!this.#stack.isEmpty()) throw this.#fault("isEmpty", false);
    while (cards.length > 0) this.push(cards.pop()!);
  }

  #checked(top: Carta | undefined, call: string): Carta | undefined {
    const isRight =
      this.#height === 0
        ? top === undefined
        : top?.numero === this.#height && top.palo === this.#palo;
    if (!isRight) throw this.#fault(call, top);
    return top;
  }

  #fault(call: string, result: unknown): ContainerError {
    return new ContainerError(
      "stack",
      `lost or duplicated cards: ${call}() gave ${describeValue(result)} ` +
        `when the pile of ${suitName(this.#palo)} should hold ${this.#height}`,
    );
  }
}
