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
