// A hand-in with no queue, and a stack that gives null when it is empty.
export function createStack(capacity) {
  const items = [];
  return {
    isEmpty: () => items.length === 0,
    peek: () => (items.length > 0 ? items.at(-1) : null),
    push: (item) => items.length < capacity && items.push(item) > 0,
    pop: () => (items.length > 0 ? items.pop() : null),
  };
}
