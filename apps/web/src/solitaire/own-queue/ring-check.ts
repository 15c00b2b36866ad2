import type { Queue } from "@tapete/card-adt";
import {
  circularityOf,
  isSlots,
  lapOf,
  storageOf,
  type Circularity,
  type Look,
} from "@tapete/card-adt/storage";

/** Whether a queue is a ring. If it is not, `code` has the calls that show it. */
export type RingResult = Circularity & { readonly code: string };

const [CAPACITY, HELD] = [4, 3];

/** Sends a few items round and round a queue, as the marker does, and looks at how it stores them. */
export function checkRing(createQueue: (capacity: number) => Queue<number>): RingResult {
  const [queue, sample] = [createQueue(CAPACITY), createQueue(CAPACITY)];
  // A queue may make its array only when it is given an item.
  sample.enqueue(1);
  const storage = storageOf(sample);
  const looks: (Look & { code: string })[] = [];
  let [added, removed] = [0, 0];

  for (const step of lapOf(isSlots(storage) ? storage.length : 0)) {
    if (step === "add") {
      added += 1;
      queue.enqueue(added);
    } else if (step === "remove") {
      removed += 1;
      queue.dequeue();
    } else {
      const held = Array.from({ length: added - removed }, (_, at) => String(removed + at + 1));
      looks.push({ storage: storageOf(queue), held, added, code: codeOf(added, removed) });
    }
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
