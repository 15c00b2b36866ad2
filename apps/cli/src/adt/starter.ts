import { print } from "../terminal/output.js";

/** What stands between « and » is TypeScript only. */
const STARTER = `// A circular queue and a stack, to fill in. Export either one, or both.
//
//   tapete adt check FILE
//   tapete adt trace FILE "enqueue 1, enqueue 2, dequeue, peek"
//   tapete solitaire play --queue FILE --stack FILE
//
// Full and empty are return values, never exceptions, and a refused call changes nothing.
// Keep the fields ordinary, not #private, so that trace can show them.

class CircularQueue«<T>» {
  info«: (T | undefined)[]»;
  ini = 0; // The slot of the first item.
  fin = 0; // The free slot where the next item goes.

  constructor(capacity«: number») {
    // One slot stays free, so ini === fin can only mean empty.
    this.info = new Array(capacity + 1);
  }

${methods("enqueue", "dequeue", "at the back", "first")}

  /** The slot after index, which after the last one is the first. */
  siguiente(index«: number»)«: number» {
    throw new Error("siguiente is not written yet");
  }
}

class ArrayStack«<T>» {
  info«: (T | undefined)[]»;
  cima = 0; // How many slots are in use.

  constructor(capacity«: number») {
    this.info = new Array(capacity);
  }

${methods("push", "pop", "on top", "top")}
}

export function createQueue«<T>»(capacity«: number») {
  return new CircularQueue«<T>»(capacity);
}

export function createStack«<T>»(capacity«: number») {
  return new ArrayStack«<T>»(capacity);
}`;

function methods(add: string, remove: string, where: string, which: string): string {
  const method = (comment: string, name: string, signature: string): string =>
    `  /** ${comment} */\n  ${name}${signature} {\n    throw new Error("${name} is not written yet");\n  }`;
  return [
    method("Whether it holds nothing.", "isEmpty", "()«: boolean»"),
    method(
      `Adds an item ${where} and returns true, or returns false if full.`,
      add,
      "(item«: T»)«: boolean»",
    ),
    method(
      `Removes and returns the ${which} item, or undefined if empty.`,
      remove,
      "()«: T | undefined»",
    ),
    method(`Returns the ${which} item, or undefined if empty.`, "peek", "()«: T | undefined»"),
  ].join("\n\n");
}

export function starter({ js }: { js?: boolean }): void {
  print(STARTER.replace(/«(.*?)»/g, js ? "" : "$1"));
}
