// Pasted code runs here, where the page can end it.
import type { Carta } from "@tapete/card-adt";
import { checkQueue, type CheckResult } from "@tapete/card-adt/testing";
import { record, type Recording } from "../recording.js";
import { load } from "./load.js";
import { checkRing, type RingResult } from "./ring-check.js";

export interface Job {
  readonly source: string;
  readonly baraja: readonly Carta[];
}

export type Report =
  | { readonly kind: "loaded" }
  | { readonly kind: "checked"; readonly result: CheckResult }
  | { readonly kind: "looked"; readonly ring: RingResult }
  | { readonly kind: "played"; readonly recording: Recording }
  | { readonly kind: "refused"; readonly fault: string };

const report = (message: Report): void => postMessage(message);

// The checks make so many calls that to log in each would take as long as an endless loop.
let linesLeft = 100;
for (const [name, log] of Object.entries(console) as [string, (...values: unknown[]) => void][])
  Reflect.set(console, name, (...values: unknown[]) => {
    linesLeft -= 1;
    if (linesLeft >= 0) log(...values);
  });

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  run(data).catch((error: unknown) => report({ kind: "refused", fault: String(error) }));
});

async function run({ source, baraja }: Job): Promise<void> {
  const loading = await load(source);
  if (loading.kind === "refused") return report(loading);
  const { createQueue } = loading;
  report({ kind: "loaded" });

  const results = checkQueue(createQueue, (result) => report({ kind: "checked", result }));
  // What is not yet a queue has worse faults than not being a ring.
  if (results.every(({ status }) => status === "passed"))
    report({ kind: "looked", ring: checkRing(createQueue) });
  report({ kind: "played", recording: record(baraja, createQueue) });
}
