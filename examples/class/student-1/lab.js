// A correct hand-in: the queue counts its items, so it needs no spare slot.
export function createQueue(capacity) {
  return {
    info: new Array(capacity),
    ini: 0,
    count: 0,
    isEmpty() {
      return this.count === 0;
    },
    peek() {
      return this.isEmpty() ? undefined : this.info[this.ini];
    },
    enqueue(item) {
      if (this.count === capacity) return false;
      this.info[(this.ini + this.count) % capacity] = item;
      this.count++;
      return true;
    },
    dequeue() {
      if (this.isEmpty()) return undefined;
      const item = this.peek();
      this.ini = (this.ini + 1) % capacity;
      this.count--;
      return item;
    },
  };
}

export function createStack(capacity) {
  const items = [];
  return {
    isEmpty: () => items.length === 0,
    peek: () => items.at(-1),
    push: (item) => items.length < capacity && items.push(item) > 0,
    pop: () => items.pop(),
  };
}
