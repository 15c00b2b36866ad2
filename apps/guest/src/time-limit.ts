import { createContext, runInContext, type Context } from "node:vm";
import { ImplementationError } from "@tapete/errors";

const CALL_SECONDS = 5;

/** Made once, on demand: it costs more than a call does, and a trace may have thousands. */
let context: Context | undefined;

/** Interrupts an endless loop in `suspect`, which Ctrl-C cannot while the keyboard is in raw mode. */
export function withinTimeLimit<T>(suspect: string, work: () => T): T {
  context ??= createContext();
  context.work = work;
  try {
    return runInContext("work()", context, {
      timeout: CALL_SECONDS * 1000,
      displayErrors: false,
    }) as T;
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT")
      throw error;
    throw new ImplementationError(`${suspect}: a call did not return within ${CALL_SECONDS} s`);
  }
}
