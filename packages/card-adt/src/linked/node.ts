/**
 * The exercise's Nodo: `item` is its Info and `next` its Sig. It is a class because V8 moves the
 * object literals of a long queue to its old generation, where they are slower to collect.
 */
export class Node<T> {
  constructor(
    readonly item: T,
    public next?: Node<T>,
  ) {}
}

/** Visits the items of the chain that starts at `first`. */
export function* itemsFrom<T>(first: Node<T> | undefined): IterableIterator<T> {
  for (let node = first; node !== undefined; node = node.next) yield node.item;
}
