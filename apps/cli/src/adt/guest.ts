import { Console } from "node:console";
import { realpathSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { createContext, runInContext, type Context } from "node:vm";
import { ImplementationError, reportError, UsageError } from "../errors.js";
import { exit, isExiting } from "../exit.js";
import { isBuiltIn } from "./load.js";

// Running a user's module in this process, as `solitaire` and `adt trace` do.

const CALL_SECONDS = 5;

/** Runs `work`, which loads and calls the named modules, and blames them for any surprise. */
export async function hosting<T>(names: readonly string[], work: () => Promise<T>): Promise<T> {
  const files = [...new Set(names)].filter((name) => !isBuiltIn(name));
  if (files.length === 0) return work();

  // A student's debugging lines stay visible, and out of the JSON.
  globalThis.console = new Console(process.stderr);
  const onExit = (): void => {
    if (!isExiting()) reportError(blame(files, "it ended the process before the work was done"));
  };
  process.on("exit", onExit).on("uncaughtException", (error) => {
    reportError(blame(files, error));
    exit();
  });
  try {
    return await work();
  } catch (error) {
    throw error instanceof UsageError || error instanceof ImplementationError
      ? error
      : blame(files, error);
  } finally {
    process.off("exit", onExit);
  }
}

/** Names the file, and the line, that an error came from. Failing that, it names every suspect. */
function blame(files: readonly string[], error: unknown): ImplementationError {
  const frames = error instanceof Error ? (error.stack ?? "").split("\n") : [];
  const places = frames.flatMap((frame) =>
    files.flatMap((file) => {
      const path = realpathSync(file);
      const isHere = frame.includes(`${path}:`) || frame.includes(`${pathToFileURL(path).href}:`);
      const line = /:(\d+):\d+\)?$/.exec(frame)?.[1];
      return isHere && line ? [`${file}, line ${line}`] : [];
    }),
  );
  return new ImplementationError(`${places[0] ?? files.join(" or ")}: ${String(error)}`);
}

/** Made once, on demand: it costs more than a call does, and a trace may have thousands. */
let context: Context | undefined;

/** Interrupts an endless loop, which Ctrl-C cannot while the keyboard is in raw mode. */
export function withinTimeLimit<T>(work: () => T): T {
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
    throw new Error(`a call did not return within ${CALL_SECONDS} s`, { cause: error });
  }
}
