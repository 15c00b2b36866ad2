// Containers as students write them. Each broken one is a correct design with one part changed.

/** A ring with a spare slot. */
export const ring =
  (changes = {}, slots = (capacity) => capacity + 1) =>
  (capacity) => ({
    info: Array(slots(capacity)),
    ini: 0,
    fin: 0,
    next(index) {
      return (index + 1) % this.info.length;
    },
    isFull() {
      return this.next(this.fin) === this.ini;
    },
    isEmpty() {
      return this.ini === this.fin;
    },
    enqueue(item) {
      if (this.isFull()) return false;
      this.info[this.fin] = item;
      this.fin = this.next(this.fin);
      return true;
    },
    peek() {
      return this.isEmpty() ? undefined : this.info[this.ini];
    },
    dequeue() {
      if (this.isEmpty()) return undefined;
      const item = this.info[this.ini];
      this.ini = this.next(this.ini);
      return item;
    },
    ...changes,
  });

/** The exercise's own array, whatever the capacity. */
export const ring49 = (changes) => ring(changes, () => 49);

/** An unbounded queue or stack on a plain array. */
export const list =
  (changes = {}) =>
  () => ({
    items: [],
    enqueue(item) {
      return this.items.push(item) > 0;
    },
    push(item) {
      return this.items.unshift(item) > 0;
    },
    dequeue() {
      return this.items.shift();
    },
    pop() {
      return this.items.shift();
    },
    peek() {
      return this.items[0];
    },
    isEmpty() {
      return this.items.length === 0;
    },
    ...changes,
  });

/** A ring with a count and no spare slot. */
export function countedRing(capacity) {
  const info = [];
  let ini = 0;
  let count = 0;
  return {
    enqueue: (item) => count < capacity && ((info[(ini + count++) % capacity] = item), true),
    dequeue: () => (count === 0 ? undefined : (count--, info[ini++ % capacity])),
    peek: () => (count === 0 ? undefined : info[ini % capacity]),
    isEmpty: () => count === 0,
  };
}

/** A queue on two stacks, which may forget to move items over except when peeking. */
export const twoStacks = (movesOnDequeue) => () => {
  const [back, front] = [[], []];
  const moved = () => (front.length === 0 && front.push(...back.splice(0).reverse()), front);
  return {
    enqueue: (item) => back.push(item) > 0,
    dequeue: () => (movesOnDequeue ? moved() : front).pop(),
    peek: () => moved().at(-1),
    isEmpty: () => back.length + front.length === 0,
  };
};

/** A linked queue that does not reset its tail when it empties. */
export function staleTail() {
  let head, tail;
  return {
    enqueue(item) {
      const node = { item };
      if (tail) tail.next = node;
      else head = node;
      tail = node;
      return true;
    },
    dequeue() {
      const item = head?.item;
      head = head?.next;
      return item;
    },
    peek: () => head?.item,
    isEmpty: () => head === undefined,
  };
}

/** A ring that starts with `slots` and doubles when full, with or without unrolling its items. */
export const growingRing = (slots, unrolls) =>
  ring(
    {
      isFull() {
        if (this.next(this.fin) !== this.ini) return false;
        if (unrolls) {
          this.info = [...this.info.slice(this.ini), ...this.info.slice(0, this.ini)];
          [this.ini, this.fin] = [0, this.info.length - 1];
        }
        this.info.length *= 2;
        return false;
      },
    },
    () => slots,
  );

/** A ring whose counters only count up, kept in a typed array that may be too narrow for them. */
export const countingRing = (Counters, slots) => () => {
  const info = [];
  const at = new Counters(2);
  const size = () => Counters.of(at[1] - at[0])[0];
  return {
    enqueue: (item) => size() < slots && ((info[at[1]++ % slots] = item), true),
    dequeue: () => (size() === 0 ? undefined : info[at[0]++ % slots]),
    peek: () => (size() === 0 ? undefined : info[at[0] % slots]),
    isEmpty: () => size() === 0,
  };
};
