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

const working = (seconds: number): Allowance => ({ seconds, idleSeconds: IDLE_SECONDS[0] });

/**
 * Every other limit on time, in seconds of the processor's unless it says otherwise. A pair is the
 * limit at first, and once the part has hung. The table in docs/checks.md gives those that users meet.
 */
export const TIME = {
  /** An example, a run of a program or a unit test, in a lab that does not set `seconds`. */
  test: { least: 1, overSolution: 20, ofSolution: 10 },
  /** The share of its limit that a test, or a top-level statement, gets after a hang. */
  shareAfterAHang: { test: 0.1, statement: 0.25 },
  /** One call of a container. */
  call: { pascal: [0.5, 0.1], node: [1, 0.2] },
  /** One key of the solitaire's program, and one call of a unit in a game that a person plays. */
  key: working(0.5),
  liveCall: working(1),
  /** Node is slow to start and to import, and compiles in other threads, whose time counts too. */
  node: {
    toStart: 1,
    toImport: 2,
    leastForAnExample: 0.2,
    statement: { seconds: 1, idleSeconds: 2 },
  },
  /** For Pascal or Node to load the work, and for Python's framework to read a file of tests. */
  toLoad: working(2),
  toLoadTests: 10,
  /** For a lecturer's generator to yield one varied case. */
  toVary: working(2),
  /** Past these, a batch of varied cases or a container's script is only run again, step by step. */
  batch: 0.1,
  script: { seconds: 0.25, idleSeconds: 1, unreadSeconds: 0.4 },
  /** The wall clock stops work that naps and wakes, and so is never idle and never busy. */
  wall: { process: 120, containersOrGame: 30, pythonStep: 30, overPythonStep: 10 },
  /** `adt check` takes its processor time from `--timeout`. */
  kit: { leastIdle: 2, leastWall: 60, wallOverTimeout: 20 },
  /** Nothing of the work's runs meanwhile. */
  paused: { seconds: Infinity, idleSeconds: Infinity },
} as const;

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
