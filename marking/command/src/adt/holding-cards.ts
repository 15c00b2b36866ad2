import type { Carta, Queue, Stack } from "@tapete/card-adt";
import { trace } from "@tapete/card-adt/testing";
import type { Module } from "@tapete/guest";
import { formatCard, iniciaBaraja } from "@tapete/solitaire";

type Either<T> = Queue<T> & Stack<T>;

const DECK = iniciaBaraja();

/**
 * Lets containers of cards take the items of a trace: `3o`, or a number from 1 to 48 for that card
 * of the ordered deck. Throws a `RangeError` if `calls` hold any other.
 */
export function holdingCards(module: Module, calls: string): Module {
  const cards = new Map(itemsIn(calls).map((item) => [item, cardFor(item)]));
  const items = new Map([...cards].map(([item, card]) => [formatCard(card), item]));
  if (items.size < cards.size) throw new RangeError("Cannot trace one card under two names");
  const itemFor = (card: Carta | undefined): unknown =>
    card && (items.get(formatCard(card)) ?? formatCard(card));

  function adapted(container: Either<Carta>): Either<unknown> {
    return Object.assign(Object.create(container) as Either<unknown>, {
      enqueue: (item: unknown) => container.enqueue(cards.get(item)!),
      push: (item: unknown) => container.push(cards.get(item)!),
      dequeue: () => itemFor(container.dequeue()),
      pop: () => itemFor(container.pop()),
      peek: () => itemFor(container.peek()),
    });
  }
  return {
    createQueue: (capacity) => adapted(module.createQueue!(capacity) as Either<Carta>),
    createStack: (capacity) => adapted(module.createStack!(capacity) as Either<Carta>),
  } as Module;
}

/** Found by a dry run, so that the calls have one reader. */
function itemsIn(calls: string): unknown[] {
  const items: unknown[] = [];
  const keep = (item: unknown): boolean => items.push(item) > 0;
  const nothing = (): undefined => undefined;
  const create = (): Either<never> => ({
    enqueue: keep,
    push: keep,
    dequeue: nothing,
    pop: nothing,
    peek: nothing,
    isEmpty: () => true,
  });
  Array.from(trace({ createQueue: create, createStack: create }, calls, 1));
  return items;
}

function cardFor(item: unknown): Carta {
  const card =
    typeof item === "number"
      ? DECK[item - 1]
      : DECK.find((each) => formatCard(each) === String(item).toLowerCase());
  if (card) return card;
  throw new RangeError(
    `Cannot trace ${String(item)}: a unit holds cards such as 1o, or 1 to 48 for the ordered deck`,
  );
}
