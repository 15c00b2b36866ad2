import { getSystemErrorMap } from "node:util";

/** What the user asked for, or gave, cannot be used. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** The machine failed: a compiler is missing, or a disk is full. It is never a student's mark. */
export class MachineError extends Error {
  override readonly name = "MachineError";
}

/** A user's stack or queue failed. */
export class ImplementationError extends Error {
  override readonly name = "ImplementationError";
}

/** The message of anything that can be thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether the operating system refused something, as opposed to a bug in some code. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

/** What went wrong, in the system's words but without the name of its call. */
export function reasonOf(error: unknown): string {
  const errno = isSystemError(error) ? error.errno : undefined;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? messageOf(error);
}
