import { ImplementationError } from "@tapete/errors";
import { exit, isExiting, reportError } from "@tapete/terminal";
import { BUILT_IN } from "./built-in.js";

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
  try {
    return await work();
  } finally {
    process.off("exit", onExit).off("beforeExit", onWait);
  }
}
