class CircularQueue<T> {
  info: (T | undefined)[];
  ini = 0;
  fin = 0;

  constructor(capacity: number) {
    this.info = new Array(capacity + 1);
  }

  isEmpty(): boolean {
    return this.ini === this.fin;
  }

  enqueue(item: T): boolean {
    if (this.siguiente(this.fin) === this.ini) return false;
    this.info[this.fin] = item;
    this.fin = this.siguiente(this.fin);
    return true;
  }

  dequeue(): T | undefined {
    if (this.ini === this.fin) return undefined;
    const first = this.info[this.ini];
    this.ini = this.siguiente(this.ini);
    return first;
  }

  peek(): T | undefined {
    return this.ini === this.fin ? undefined : this.info[this.ini];
  }

  siguiente(index: number): number {
    return (index + 1) % this.info.length;
  }
}

class ArrayStack<T> {
  info: (T | undefined)[];
  cima = 0;

  constructor(capacity: number) {
    this.info = new Array(capacity);
  }

  isEmpty(): boolean {
    return this.cima === 0;
  }

  push(item: T): boolean {
    if (this.cima === this.info.length) return false;
    this.info[this.cima++] = item;
    return true;
  }

  pop(): T | undefined {
    if (this.cima === 0) return undefined;
    return this.info[--this.cima];
  }

  peek(): T | undefined {
    return this.info[this.cima - 1];
  }
}

export function createQueue<T>(capacity: number) {
  return new CircularQueue<T>(capacity);
}

export function createStack<T>(capacity: number) {
  return new ArrayStack<T>(capacity);
}
