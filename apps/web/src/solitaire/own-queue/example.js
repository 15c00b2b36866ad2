// Paste your queue over this one, or
// break it: delete `this.fin = null`.
class Queue {
  ini = null;
  fin = null;
  enqueue(item) {
    const node = { item, next: null };
    if (this.fin) this.fin.next = node;
    else this.ini = node;
    this.fin = node;
    return true;
  }
  dequeue() {
    const item = this.peek();
    this.ini = this.ini?.next ?? null;
    if (!this.ini) this.fin = null;
    return item;
  }
  peek() {
    return this.ini?.item;
  }
  isEmpty() {
    return !this.ini;
  }
}

export function createQueue() {
  return new Queue();
}
