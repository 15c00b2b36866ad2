import type { Carta, Palo, Stack } from "@tapete/card-adt";
import { describeValue, formatCard, suitName } from "./card-text.js";
import { ContainerError } from "./container-error.js";

/** One suit's pile. The cards live in the injected stack, and every read of it is checked. */
export class Pile {
  /** The number that goes on next. Only a push changes the top, so it is read then and not each step. */
  wanted = 1;
  readonly #palo: Palo;
  readonly #stack: Stack<Carta>;
  /** How many cards the stack should hold, kept only to catch it out. */
  #height = 0;

  constructor(palo: Palo, stack: Stack<Carta>) {
    this.#palo = palo;
    this.#stack = stack;
  }

  /** The top card, or `undefined` while the pile is empty. */
  top(): Carta | undefined {
    const top = this.#stack.peek();
    if (!this.#isTop(top)) throw this.#fault("peek", top);
    return top;
  }

  push(card: Carta): void {
    if (!this.#stack.push(card)) throw refused(card);
    this.#height++;
    this.wanted = this.top()!.numero + 1;
  }

  /** Takes every card off, top first. Only this shows a card lost or doubled under the top. */
  clear(onCard?: (card: Carta) => void): void {
    for (; this.#height > 0; this.#height--) {
      const top = this.#stack.pop();
      if (!this.#isTop(top)) throw this.#fault("pop", top);
      onCard?.(top!);
    }
    if (!this.#stack.isEmpty()) throw this.#fault("isEmpty", false);
    this.wanted = 1;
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
