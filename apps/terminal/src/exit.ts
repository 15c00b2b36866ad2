import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

let exiting = false;

/** Ends the process. Going through here is what tells our exits from those of a user's module. */
export function exit(status: typeof process.exitCode = process.exitCode): never {
  exiting = true;
  process.exit(status);
}

export function isExiting(): boolean {
  return exiting;
}

/** Exits with the status that a shell gives to a process that `signal` has ended. */
export function exitOn(signal: NodeJS.Signals): never {
  exit(128 + constants.signals[signal]);
}

/** Runs `cleanUp` once: when the returned function is called, or else however the process ends. */
export function onAnyExit(cleanUp: () => void): () => void {
  // Ahead of other listeners, which may want to print on a restored terminal.
  process.prependListener("exit", cleanUp);
  for (const signal of SIGNALS) process.on(signal, exitOn);
  return () => {
    process.off("exit", cleanUp);
    for (const signal of SIGNALS) process.off(signal, exitOn);
    cleanUp();
  };
}
