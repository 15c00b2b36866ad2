import type { Carta, Palo, Stack } from "@tapete/card-adt";
import { describeValue, formatCard, suitName } from "./card-text.js";
import { ContainerError } from "./container-error.js";

/** One suit's pile. The cards live in the injected stack, and every read of it is checked. */
export class Pile {
  readonly #palo: Palo;
  readonly #stack: Stack<Carta>;
  /** The number on the top card, or 0. Only a push changes it, so the stack is not asked each step. */
  #height = 0;

  constructor(palo: Palo, stack: Stack<Carta>) {
    this.#palo = palo;
    this.#stack = stack;
  }

  /** The number of the card that goes on next. */
  get wanted(): number {
    return this.#height + 1;
  }

  /** The top card, or `undefined` while the pile is empty. */
  top(): Carta | undefined {
    const top = this.#stack.peek();
    if (!this.#isTop(top)) throw this.#fault("peek", top);
    return top;
  }

  /** Stacks the wanted card. */
  push(card: Carta): void {
    if (!this.#stack.push(card)) throw refused(card);
    this.#height++;
    this.top();
  }

  /** Takes every card off, top first. Only this shows a card lost or doubled under the top. */
  clear(onCard?: (card: Carta) => void): void {
    for (; this.#height > 0; this.#height--) {
      const top = this.#stack.pop();
      if (!this.#isTop(top)) throw this.#fault("pop", top);
      onCard?.(top!);
    }
    if (!this.#stack.isEmpty()) throw this.#fault("isEmpty", false);
  }

  /** Checks every card, by taking the pile apart and rebuilding it. */
  audit(): void {
    const cards: Carta[] = [];
    this.clear((card) => cards.unshift(card));
    for (const card of cards) this.push(card);
  }

  #isTop(card: Carta | undefined): boolean {
    if (this.#height === 0) return card === undefined;
    return card?.numero === this.#height && card.palo === this.#palo;
  }

  #fault(call: string, result: unknown): ContainerError {
    return new ContainerError(
      "stack",
      `lost or duplicated cards: ${call}() gave ${describeValue(result)} ` +
        `when the pile of ${suitName(this.#palo)} should hold ${this.#height}`,
    );
  }
}

function refused(card: Carta): ContainerError {
  return new ContainerError("stack", `refused ${formatCard(card)}: push() did not return true`);
}
