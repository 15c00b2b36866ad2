/** The exercise's Nodo: `item` is its Info and `next` its Sig. */
export interface Node<T> {
  readonly item: T;
  next: Node<T> | undefined;
}

/** Visits the items of the chain that starts at `first`. */
export function* itemsFrom<T>(first: Node<T> | undefined): IterableIterator<T> {
  for (let node = first; node !== undefined; node = node.next) yield node.item;
}

/** Draws the chain that starts at `first` as `1 -> 2 -> nil`. */
export function drawChain<T>(first: Node<T> | undefined, draw: (item: T) => string): string {
  return [...Array.from(itemsFrom(first), draw), "nil"].join(" -> ");
}
