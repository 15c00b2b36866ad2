import type { Carta, Palo, Stack } from "@tapete/card-adt";
import { describeValue, formatCard, suitName } from "../deck/card-text.js";
import { ContainerError } from "./container-error.js";

/** The injected stack of one suit, with each of its answers checked. */
export class CheckedStack {
  /** The number of the top card, or 0 for none. Only a push changes it, so the stack is asked then. */
  topNumber = 0;

  constructor(
    readonly stack: Stack<Carta>,
    readonly palo: Palo,
  ) {}

  peek(): Carta | undefined {
    const top = this.stack.peek();
    if (this.topNumber > 0) this.#checkTop("peek", top);
    else if (top !== undefined) throw this.#fault("peek", top);
    return top;
  }

  push(card: Carta): void {
    if (!this.stack.push(card)) throw refused(card);
    this.topNumber++;
    this.#checkTop("peek", this.stack.peek());
  }

  /** Takes every card off, top first. Only this shows a card lost or doubled under the top. */
  clear(onCard?: (card: Carta) => void): void {
    for (; this.topNumber > 0; this.topNumber--) {
      const top = this.stack.pop();
      this.#checkTop("pop", top);
      onCard?.(top!);
    }
    if (!this.stack.isEmpty()) throw this.#fault("isEmpty", false);
  }

  #checkTop(call: string, top: Carta | undefined): void {
    if (top === undefined || top === null) throw this.#fault(call, top);
    if (top.numero !== this.topNumber || top.palo !== this.palo) throw this.#fault(call, top);
  }

  #fault(call: string, result: unknown): ContainerError {
    return new ContainerError(
      "stack",
      `lost or duplicated cards: ${call}() gave ${describeValue(result)} ` +
        `when the pile of ${suitName(this.palo)} should hold ${this.topNumber}`,
    );
  }
}

function refused(card: Carta): ContainerError {
  return new ContainerError("stack", `refused ${formatCard(card)}: push() did not return true`);
}
