export const createQueue = (capacity, items = []) => ({
  enqueue: (item) => items.length < capacity - 1 && items.push(item) > 0,
  dequeue: () => items.shift(),
  peek: () => items[0],
  isEmpty: () => items.length === 0,
});
