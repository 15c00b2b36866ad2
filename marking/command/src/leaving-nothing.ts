import { cleanUp } from "@tapete/runner/process";
import { onAnyExit } from "@tapete/terminal";

/** Runs work that starts processes and fills scratch folders, and leaves neither behind. */
export function leavingNothing<T>(work: () => Promise<T>): Promise<T> {
  const finish = onAnyExit(cleanUp);
  return work().finally(finish);
}
