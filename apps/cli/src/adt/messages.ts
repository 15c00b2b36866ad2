import { writeSync } from "node:fs";
import type { CheckResult } from "@tapete/card-adt/testing";

/** What a checking process tells the command, as one line of JSON each. */
export type Message =
  | { readonly type: "started" }
  | { readonly type: "not-loaded"; readonly reason: string }
  | { readonly type: "loaded"; readonly ids: readonly string[] }
  | { readonly type: "checked"; readonly result: CheckResult }
  | { readonly type: "out-of-memory" };

/** A pipe of its own, so that nothing a module prints can be taken for a result. */
export const MESSAGE_FD = 3;

export const MEMORY_LIMIT_MIB = 512;

/** Synchronous, so that the message is out before the next check has a chance to hang. */
export function send(message: Message): void {
  writeSync(MESSAGE_FD, `${JSON.stringify(message)}\n`);
}
