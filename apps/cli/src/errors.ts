import { InputError, messageOf } from "@tapete/judge/model";
import { isSystemError } from "@tapete/runner/disk";
import { printable } from "./terminal/printable.js";

/** Bad usage or bad input. */
export class UsageError extends InputError {}

export const EXIT_IMPLEMENTATION = 1;
export const EXIT_USAGE = 2;
/** EX_SOFTWARE, of sysexits.h. */
const EXIT_BUG = 70;

/** Calls a library with the user's input. What it refuses, with a `RangeError`, is bad usage. */
export function refusalsAsUsage<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}

/** Prints an error, and sets the exit status that goes with it. Only a bug of ours gets a stack. */
export function reportError(error: unknown): void {
  const status = statusOf(error);
  const lines =
    status === EXIT_BUG
      ? [
          "internal error: this is a bug in tapete, and no fault of your input",
          ...String(error instanceof Error ? error.stack : error).split("\n"),
        ]
      : [`error: ${messageOf(error)}`];
  process.stderr.write(lines.map((line) => `${printable(line)}\n`).join(""));
  process.exitCode = status;
}

/** By name, because the build's `lab` entry has its own copy of these classes. */
function statusOf(error: unknown): number {
  const name = error instanceof Error ? error.name : undefined;
  if (name === "ImplementationError") return EXIT_IMPLEMENTATION;
  return name === "InputError" || name === "MachineError" || isSystemError(error)
    ? EXIT_USAGE
    : EXIT_BUG;
}
