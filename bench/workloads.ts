import type { Carta } from "@tapete/card-adt";
import type { Contender } from "./queues.js";

/** Passes about `items` cards through an empty queue, and returns a checksum of their order. */
type Workload = (queue: Contender, cards: readonly Carta[], items: number) => number;

export const WORKLOADS: Record<string, Workload> = {
  rotate(queue, cards, items) {
    fill(queue, cards);
    for (let i = 0; i < items; i++) queue.enqueue(queue.dequeue()!);
    return drain(queue, 0);
  },
  "rotate, reading first"(queue, cards, items) {
    fill(queue, cards);
    let sum = 0;
    for (let i = 0; i < items && !queue.isEmpty(); i++) {
      const card = queue.peek()!;
      queue.dequeue();
      queue.enqueue(card);
      sum = mixed(sum, card);
    }
    return drain(queue, sum);
  },
  "fill then drain"(queue, cards, items) {
    let sum = 0;
    for (let done = 0; done < items; done += cards.length) {
      fill(queue, cards);
      sum = drain(queue, sum);
    }
    return sum;
  },
};

function fill(queue: Contender, cards: readonly Carta[]): void {
  for (let i = 0; i < cards.length; i++) queue.enqueue(cards[i]!);
}

function drain(queue: Contender, start: number): number {
  let sum = start;
  while (!queue.isEmpty()) sum = mixed(sum, queue.dequeue()!);
  return sum;
}

function mixed(sum: number, card: Carta): number {
  return (Math.imul(sum, 31) + card.numero) | 0;
}
