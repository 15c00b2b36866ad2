// What a student's work may spend, and how it can end, wherever it runs.

export const MEMORY_LIMIT_MIB = 512;
export const OUTPUT_LIMIT_MIB = 16;
export const WRITING_LIMIT_MIB = 32;

/** What a process may spend before its next sign of life. */
export interface Allowance {
  /** Processor time, which a busy machine does not use up. */
  readonly seconds: number;
  /** Time on the wall clock without using the processor at all. */
  readonly idleSeconds: number;
  /** Where a hang is only grounds for a closer look: the time with no reading that counts as one. */
  readonly unreadSeconds?: number;
}

/** `hang` is the code's own doing. `stall` could be the machine's. */
export type Excess = "hang" | "stall" | "memory";

/** What a process has until it says that it has started. */
export const TO_START: Allowance = { seconds: 20, idleSeconds: 30 };

/** The time that the work may wait without working: at first, and once it has. */
export const IDLE_SECONDS = [4, 0.3] as const;

/** How a process ended. */
export interface End {
  /** `exit` is its own doing, and `stopped` its listener's. The rest are limits that it passed. */
  readonly cause: "exit" | "stopped" | "output" | "writing" | "stack" | Excess;
  readonly status: number | null;
  readonly signal: string | null;
}

export interface Ending extends End {
  /** The start of what it printed besides its messages. */
  readonly output: string;
}

/** Leaves out the output, which is long and differs from run to run. */
export function endOf({ cause, status, signal }: End): End {
  return { cause, status, signal };
}

/** Whether the machine could be the cause: by a long wait, a browser's small stack, or a kill. */
export function isInconclusive({ cause, signal }: End): boolean {
  return cause === "stall" || cause === "stack" || (cause === "exit" && signal === "SIGKILL");
}
