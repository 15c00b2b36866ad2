import type { Carta, Queue } from "@tapete/card-adt";

/** What the workloads call. Every contender, ours too, is wrapped alike. */
export interface Contender extends Omit<Queue<Carta>, "enqueue"> {
  enqueue(card: Carta): unknown;
}

type Create = (capacity: number) => Promise<Contender>;

const wrapped = (queue: Queue<Carta>): Contender => ({
  enqueue: (card) => queue.enqueue(card),
  dequeue: () => queue.dequeue(),
  peek: () => queue.peek(),
  isEmpty: () => queue.isEmpty(),
});

/** Ours first, then its peers. */
export const ON_ARRAYS: Record<string, Create> = {
  async ArrayQueue(capacity) {
    const { ArrayQueue } = await import("@tapete/card-adt/array");
    return wrapped(new ArrayQueue(capacity));
  },
  async denque() {
    const { default: Denque } = await import("denque");
    const queue = new Denque<Carta>();
    return {
      enqueue: (card) => queue.push(card),
      dequeue: () => queue.shift(),
      peek: () => queue.peekFront(),
      isEmpty: () => queue.isEmpty(),
    };
  },
  async mnemonist(capacity) {
    const { FixedDeque } = await import("mnemonist");
    const queue = new FixedDeque<Carta>(Array, capacity);
    return {
      enqueue: (card) => queue.push(card),
      dequeue: () => queue.shift(),
      peek: () => queue.peekFirst(),
      isEmpty: () => queue.size === 0,
    };
  },
  async "js-sdsl"() {
    const { Queue } = await import("js-sdsl");
    const queue = new Queue<Carta>();
    return {
      enqueue: (card) => queue.push(card),
      dequeue: () => queue.pop(),
      peek: () => queue.front(),
      isEmpty: () => queue.empty(),
    };
  },
};

export const ON_NODES: Record<string, Create> = {
  async LinkedQueue() {
    const { LinkedQueue } = await import("@tapete/card-adt/linked");
    return wrapped(new LinkedQueue());
  },
  async "yocto-queue"() {
    const { default: YoctoQueue } = await import("yocto-queue");
    const queue = new YoctoQueue<Carta>();
    return {
      enqueue: (card) => queue.enqueue(card),
      dequeue: () => queue.dequeue(),
      peek: () => queue.peek(),
      isEmpty: () => queue.size === 0,
    };
  },
};
