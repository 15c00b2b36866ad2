// Pasted code runs here, where the page can end it.
import type { Carta, Queue } from "@tapete/card-adt";
import { checkQueue, type CheckResult } from "@tapete/card-adt/testing";
import { record, type Recording } from "../recording.js";

export interface Job {
  readonly source: string;
  readonly baraja: readonly Carta[];
}

export type Report =
  | { readonly kind: "loaded" }
  | { readonly kind: "checked"; readonly result: CheckResult }
  | { readonly kind: "played"; readonly recording: Recording }
  | { readonly kind: "refused"; readonly fault: string };

type Factory = <T>(capacity: number) => Queue<T>;

const report = (message: Report): void => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  run(data).catch((error: unknown) => report({ kind: "refused", fault: String(error) }));
});

async function run({ source, baraja }: Job): Promise<void> {
  const url = `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`;
  const { createQueue } = (await import(/* @vite-ignore */ url)) as { createQueue?: Factory };
  if (typeof createQueue !== "function") {
    const fault = "It exports no createQueue. Write: export function createQueue(capacity) { … }";
    return report({ kind: "refused", fault });
  }
  report({ kind: "loaded" });
  checkQueue(createQueue, (result) => report({ kind: "checked", result }));
  report({ kind: "played", recording: record(baraja, createQueue) });
}
