import { setTimeout as sleep } from "node:timers/promises";
import pidusage from "pidusage";

/** What a process has used so far. */
export interface Reading {
  readonly seconds: number;
  /** Python, which limits its own memory, does not report it. */
  readonly bytes?: number;
}

/** How one process is read. */
export interface Gauge {
  /** How long the process must have gone unread for a reading to be worth its cost. */
  readonly quietSeconds: number;
  /** Resolves to nothing if no reading can be had. */
  read(): Promise<Reading | undefined>;
}

/** On Windows each reading starts a PowerShell, which is slow, and may be forbidden. */
export const IS_READING_COSTLY = process.platform === "win32";
const LONGEST_READING_MILLISECONDS = 5000;

let canReadItself: Promise<boolean> | undefined;

/** `pidOf` may find no process while it is still being started. */
export function gaugeOf(pidOf: () => number | undefined): Gauge {
  return {
    quietSeconds: IS_READING_COSTLY ? 1 : 0,
    async read() {
      const pid = pidOf();
      if (pid === undefined || (await canReadItself) === false) return undefined;
      const reading = await readingOf(pid);
      // The process may just have ended. Only a failure on this one too shows that trying is futile.
      if (IS_READING_COSTLY && !reading) canReadItself ??= readingOf(process.pid).then(Boolean);
      return reading;
    },
  };
}

/** The reading in a message, if that is a process's report on itself. */
export function reportIn(message: unknown): Reading | undefined {
  return (message as { usage?: Reading } | null | undefined)?.usage;
}

async function readingOf(pid: number): Promise<Reading | undefined> {
  try {
    // It keeps a file open for each process that it has read in the last `maxage` milliseconds.
    const usage = await Promise.race([
      pidusage(pid, { maxage: IS_READING_COSTLY ? 60_000 : 1000 }),
      sleep(LONGEST_READING_MILLISECONDS, undefined, { ref: false }),
    ]);
    return usage && { seconds: usage.ctime / 1000, bytes: usage.memory };
  } catch {
    return undefined;
  }
}
