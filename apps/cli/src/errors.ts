import { InputError } from "@tapete/errors";

/** Bad usage or bad input. */
export class UsageError extends InputError {}

/** Calls a library with the user's input. What it refuses, with a `RangeError`, is bad usage. */
export function refusalsAsUsage<T>(call: () => T): T {
  try {
    return call();
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}
