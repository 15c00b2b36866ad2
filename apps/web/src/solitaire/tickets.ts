import type { Carta, Queue } from "@tapete/card-adt";
import { isSlots, storageOf } from "@tapete/card-adt/storage";

/** A card, and which of its stays in the queue this is. */
interface Ticketed extends Carta {
  readonly ticket?: string;
}

/**
 * A queue need not clear its slots, so it may store a card several times. This one gives each card
 * a new ticket on its way in, to tell the copy that is waiting from those that were left behind.
 */
export class TicketedQueue implements Queue<Carta> {
  readonly #queue: Queue<Ticketed>;
  readonly #waiting = new Set<string | null>();
  #issued = 0;

  constructor(queue: Queue<Carta>) {
    this.#queue = queue;
  }

  enqueue(card: Carta): boolean {
    this.#issued += 1;
    const ticket = String(this.#issued);
    this.#waiting.add(ticket);
    return this.#queue.enqueue({ ...card, ticket });
  }

  dequeue(): Carta | undefined {
    const card = this.#queue.dequeue();
    this.#waiting.delete(ticketOf(card));
    return card;
  }

  peek(): Carta | undefined {
    return this.#queue.peek();
  }

  isEmpty(): boolean {
    return this.#queue.isEmpty();
  }

  /** The slots or nodes whose card is no longer in the queue, or is there in an earlier place. */
  stalePlaces(): number[] {
    const storage = storageOf(this.#queue, ticketOf);
    const tickets = isSlots(storage) ? storage.cells : (storage?.items ?? []);
    return tickets.flatMap((ticket, place) =>
      ticket && (!this.#waiting.has(ticket) || tickets.indexOf(ticket) < place) ? [place] : [],
    );
  }
}

function ticketOf(item: unknown): string {
  return (Object(item) as Ticketed).ticket ?? "";
}
