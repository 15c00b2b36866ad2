/** The source of a correct ring, with `change` applied to its text and `extra` after it. */
export function ringSource({ extra = "", change = ["", ""] } = {}) {
  const source = `class Ring {
  constructor(capacity) { this.info = Array(capacity + 1); this.ini = 0; this.fin = 0; }
  next(index) { return (index + 1) % this.info.length; }
  isEmpty() { return this.ini === this.fin; }
  peek() { return this.isEmpty() ? undefined : this.info[this.ini]; }
  enqueue(item) {
    if (this.next(this.fin) === this.ini) return false;
    this.info[this.fin] = item;
    this.fin = this.next(this.fin);
    return true;
  }
  dequeue() {
    const item = this.peek();
    if (!this.isEmpty()) this.ini = this.next(this.ini);
    return item;
  }
}
export function createQueue(capacity) { return new Ring(capacity); }
`;
  return source.replace(...change) + extra;
}

/** A correct ring that also runs `code` in every dequeue. */
export const onDequeue = (code) => ringSource({ change: ["dequeue() {", `dequeue() { ${code};`] });

export const NO_SPARE_SLOT = ringSource({ change: ["capacity + 1", "capacity"] });
