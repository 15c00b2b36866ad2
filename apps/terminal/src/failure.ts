import { messageOf } from "@tapete/errors";
import { isSystemError } from "@tapete/errors/system";
import { printable } from "./printable.js";

export const EXIT_IMPLEMENTATION = 1;
export const EXIT_USAGE = 2;
/** EX_SOFTWARE, of sysexits.h. */
const EXIT_BUG = 70;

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

/** By name, because the marker's build has its own copy of these classes. */
function statusOf(error: unknown): number {
  const name = error instanceof Error ? error.name : undefined;
  if (name === "ImplementationError") return EXIT_IMPLEMENTATION;
  return name === "InputError" || name === "MachineError" || isSystemError(error)
    ? EXIT_USAGE
    : EXIT_BUG;
}
