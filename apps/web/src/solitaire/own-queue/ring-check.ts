import type { Queue } from "@tapete/card-adt";
import { circularityOf, storageOf, type Circularity, type Look } from "@tapete/card-adt/storage";

/** Whether a queue is a ring. If it is not, `code` has the calls that show it. */
export type RingResult = Circularity & { readonly code: string };

// These are the marker's numbers, so that the page and a lab's mark agree.
const [CAPACITY, HELD, WATCHED_TURNS] = [4, 3, 8];
const LONG_RUNS = [1100, 1013];

/** Sends a few items round and round a queue, and looks at how it stores them. */
export function checkRing(createQueue: (capacity: number) => Queue<number>): RingResult {
  const queue = createQueue(CAPACITY);
  const looks: (Look & { code: string })[] = [];
  let [added, removed] = [0, 0];

  function add(): void {
    added += 1;
    queue.enqueue(added);
  }
  function remove(): void {
    removed += 1;
    queue.dequeue();
  }
  function look(): void {
    const held = Array.from({ length: added - removed }, (_, at) => String(removed + at + 1));
    looks.push({ storage: storageOf(queue), held, code: codeOf(added, removed) });
  }

  while (added < HELD) add();
  for (let turn = 0; turn < WATCHED_TURNS; turn++) {
    look();
    remove();
    look();
    add();
  }
  for (const turns of LONG_RUNS) {
    for (let turn = 0; turn < turns; turn++) {
      remove();
      add();
    }
    look();
  }

  const found = circularityOf(looks);
  return { ...found, code: "at" in found ? looks[found.at]!.code : "" };
}

function codeOf(added: number, removed: number): string {
  const loop = (first: number, last: number, ...calls: string[]): string =>
    `for (let i = ${first}; i <= ${last}; i++) {\n  ${calls.join("\n  ")}\n}`;
  const [enqueue, dequeue] = ["queue.enqueue(i);", "queue.dequeue();"];
  return [
    `const queue = createQueue(${CAPACITY});`,
    loop(1, HELD, enqueue),
    ...(added > HELD ? [loop(HELD + 1, added, dequeue, enqueue)] : []),
    ...(added - removed < HELD ? [dequeue] : []),
  ].join("\n");
}
