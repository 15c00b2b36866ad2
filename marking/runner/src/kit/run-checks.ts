import { CHECK_IDS, checkQueue, checkStack, type CheckResult } from "@tapete/card-adt/testing";
import type { Module } from "@tapete/guest";

export type Progress =
  | { readonly type: "loaded"; readonly ids: readonly string[] }
  | { readonly type: "checked"; readonly result: CheckResult };

/** Puts a module through card-adt's kit. Nothing here is asynchronous, so its timers never get to run. */
export function runChecks(
  { createQueue, createStack }: Module,
  tell: (progress: Progress) => void,
): void {
  const ids = CHECK_IDS.filter((id) => (id.startsWith("queue.") ? createQueue : createStack));
  tell({ type: "loaded", ids });
  const report = (result: CheckResult): void => tell({ type: "checked", result });
  if (createQueue) checkQueue(createQueue, report);
  if (createStack) checkStack(createStack, report);
}
