// The process that puts one module through card-adt's kit. It is ended once every result is in.
import { CHECK_IDS, checkQueue, checkStack, type CheckResult } from "@tapete/card-adt/testing";
import type { Cause } from "@tapete/judge/model";
import { send, startChild } from "../languages/node/child.js";
import type { Compiling } from "../languages/node/compile.js";
import { BUILT_IN, loadFailure, loadFile, type Module } from "../languages/node/load.js";

export interface KitJob extends Compiling {
  /** A built-in module's name, or a real path. */
  readonly module: string;
}

export type KitMessage =
  | { readonly type: "not-loaded"; readonly cause: Cause }
  | { readonly type: "loaded"; readonly ids: readonly string[] }
  | { readonly type: "checked"; readonly result: CheckResult };

const tell: (message: KitMessage) => void = send;
const { job } = startChild<KitJob>({
  onEndlessWait: { type: "not-loaded", cause: { kind: "waitsForEver" } } satisfies KitMessage,
});

Promise.resolve(BUILT_IN.get(job.module) ?? loadFile(job.module, job)).then(
  runChecks,
  (error: unknown) => tell({ type: "not-loaded", cause: loadFailure(error) }),
);

/** Nothing here is asynchronous, so a module's timers never get to run. */
function runChecks({ createQueue, createStack }: Module): void {
  const ids = CHECK_IDS.filter((id) => (id.startsWith("queue.") ? createQueue : createStack));
  tell({ type: "loaded", ids });
  const report = (result: CheckResult): void => tell({ type: "checked", result });
  if (createQueue) checkQueue(createQueue, report);
  if (createStack) checkStack(createStack, report);
}
