// A circular queue and a stack, each on a fixed array. Fill in both, and check them with:
//
//   tapete lab check adt FILE
//   tapete adt trace FILE "enqueue 1, enqueue 2, dequeue, peek"
//   tapete solitaire play --queue FILE --stack FILE
//
// Full and empty are return values, never exceptions, and a refused call changes nothing.
// Keep the fields ordinary, not #private, so that the checks can see the array.

class CircularQueue {
  info;
  ini = 0; // The slot of the first item.
  fin = 0; // The free slot where the next item goes.

  constructor(capacity) {
    // One slot stays free, so ini === fin can only mean empty.
    this.info = new Array(capacity + 1);
  }

  /** Whether it holds nothing. */
  isEmpty() {
    throw new Error("isEmpty is not written yet");
  }

  /** Adds an item at the back and returns true, or returns false if full. */
  enqueue(item) {
    throw new Error("enqueue is not written yet");
  }

  /** Removes and returns the first item, or undefined if empty. */
  dequeue() {
    throw new Error("dequeue is not written yet");
  }

  /** Returns the first item, or undefined if empty. */
  peek() {
    throw new Error("peek is not written yet");
  }

  /** The slot after index, which after the last one is the first. */
  siguiente(index) {
    throw new Error("siguiente is not written yet");
  }
}

class ArrayStack {
  info;
  cima = 0; // How many slots are in use.

  constructor(capacity) {
    this.info = new Array(capacity);
  }

  /** Whether it holds nothing. */
  isEmpty() {
    throw new Error("isEmpty is not written yet");
  }

  /** Adds an item on top and returns true, or returns false if full. */
  push(item) {
    throw new Error("push is not written yet");
  }

  /** Removes and returns the top item, or undefined if empty. */
  pop() {
    throw new Error("pop is not written yet");
  }

  /** Returns the top item, or undefined if empty. */
  peek() {
    throw new Error("peek is not written yet");
  }
}

export function createQueue(capacity) {
  return new CircularQueue(capacity);
}

export function createStack(capacity) {
  return new ArrayStack(capacity);
}
