/**
 * Lets test tools compare containers by what they hold, and not by how they store it. They see the
 * capacity and the items in removal order, so where a ring starts makes no difference, and a long
 * chain does not overflow their recursion. The brackets keep clear of a subclass's own names.
 */
export function makeComparable(container: Iterable<unknown>, capacity: number): void {
  Object.defineProperty(container, "[[capacity]]", { enumerable: true, value: capacity });
  Object.defineProperty(container, "[[items]]", { enumerable: true, get: items });
}

// One getter serves every container, because V8 slows down an object that has a getter of its own.
function items(this: Iterable<unknown>): unknown[] {
  return [...this];
}
