import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import pidusage from "pidusage";

/** What a process has used so far. */
export interface Reading {
  readonly seconds: number;
  /** Python, whose memory is capped, does not report it. */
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
const LINUX_TICKS_A_SECOND = 100;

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
    if (process.platform === "linux") return readingInProc(pid);
    const usage = await Promise.race([
      pidusage(pid),
      sleep(LONGEST_READING_MILLISECONDS, undefined, { ref: false }),
    ]);
    return usage && { seconds: usage.ctime / 1000, bytes: usage.memory };
  } catch {
    return undefined;
  }
}

/**
 * On Linux, pidusage keeps a descriptor open for each process, and on a busy machine may close it
 * twice. By then that number may be another file's, such as the input of a student's process.
 */
function readingInProc(pid: number): Reading {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, "latin1");
  // The fields are counted from the end of the process's name, which may hold any character.
  const [user, system] = read("stat")
    .replace(/^.*\) /s, "")
    .split(" ")
    .slice(11, 13);
  const kibibytes = /^VmRSS:\s*(\d+)/m.exec(read("status"))?.[1] ?? 0;
  return {
    seconds: (Number(user) + Number(system)) / LINUX_TICKS_A_SECOND,
    bytes: 1024 * Number(kibibytes),
  };
}
