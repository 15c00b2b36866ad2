import { printable } from "./terminal/printable.js";

/** Bad usage or bad input. */
export class UsageError extends Error {}

/** A stack or a queue failed. */
export class ImplementationError extends Error {}

export const EXIT_IMPLEMENTATION = 1;
export const EXIT_USAGE = 2;

/** Calls a library with the user's input. What it refuses, with a `RangeError`, is bad usage. */
export function refusalsAsUsage<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}

/** Prints an error as one short message, and sets the exit status that goes with it. */
export function reportError(error: unknown): void {
  process.stderr.write(`error: ${printable(messageOf(error))}\n`);
  process.exitCode = error instanceof ImplementationError ? EXIT_IMPLEMENTATION : EXIT_USAGE;
}

/** The message of anything that can be thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
