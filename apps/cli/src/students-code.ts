import { ImplementationError } from "@tapete/judge/model";
import { cleanUp } from "@tapete/runner/process";
import { BUILT_IN } from "./containers.js";
import { reportError } from "./errors.js";
import { exit, isExiting, onAnyExit } from "./exit.js";

/** Runs work that starts processes and fills scratch folders, and leaves neither behind. */
export function leavingNothing<T>(work: () => Promise<T>): Promise<T> {
  const finish = onAnyExit(cleanUp);
  return work().finally(finish);
}

/** Runs work that loads the named modules into this process, which they may then end or upset. */
export async function withModulesInProcess<T>(
  names: readonly string[],
  work: () => Promise<T>,
): Promise<T> {
  const files = [...new Set(names)].filter((name) => !BUILT_IN.has(name));
  if (files.length === 0) return work();

  const blame = (fault: string): void =>
    reportError(new ImplementationError(`${files.join(" or ")}: ${fault}`));
  const onExit = (): void => {
    if (!isExiting()) blame("it ended the process before the work was done");
  };
  const onWait = (): void => {
    blame("it waits for something that never comes. Does it ask for input?");
    exit();
  };
  // Our own work is all awaited, so only a module's timer or promise can throw out here.
  process
    .on("exit", onExit)
    .on("beforeExit", onWait)
    .on("uncaughtException", (error) => {
      blame(String(error));
      exit();
    });
  // A signal's handler could never run during a module's endless loop, so none is set.
  process.on("exit", cleanUp);
  try {
    return await work();
  } finally {
    process.off("exit", onExit).off("beforeExit", onWait);
  }
}
