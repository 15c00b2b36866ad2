import { getSystemErrorMap } from "node:util";
import { messageOf } from "./errors.js";

/** Whether the operating system refused something, as opposed to a bug in some code. */
export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

/** What went wrong, in the system's words but without the name of its call. */
export function reasonOf(error: unknown): string {
  const errno = isSystemError(error) ? error.errno : undefined;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? messageOf(error);
}
