import pidusage from "pidusage";

export const MEMORY_LIMIT_MIB = 512;
const POLL_SECONDS = 0.02;

/** What a process may spend before its next sign of life. */
export interface Allowance {
  /** Processor time, which a busy machine does not use up. */
  readonly seconds: number;
  /** Time on the wall clock without using the processor at all. */
  readonly idleSeconds: number;
}

/** `hang` is the code's own doing. `stall` could be the machine's. */
export type Excess = "hang" | "stall" | "memory";

/** Watches one process's time and memory from outside, so it works for any language. */
export class Meter {
  #allowance: Allowance;
  #spent = 0;
  #idle = 0;
  /** The process's time at the last reading, unless the allowance is newer than that. */
  #lastReading: number | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(allowance: Allowance) {
    this.#allowance = allowance;
  }

  /** Starts counting afresh. */
  allow(allowance: Allowance): void {
    this.#allowance = allowance;
    this.#spent = this.#idle = 0;
    this.#lastReading = undefined;
  }

  watch(pid: number, onExcess: (excess: Excess) => void): void {
    this.#timer = setTimeout(() => {
      // It keeps a file open for each process that it has read in the last `maxage` milliseconds.
      pidusage(pid, { maxage: 1000 }, (_, usage: pidusage.Status | undefined) => {
        if (this.#isStopped) return;
        const excess = this.#excess(usage);
        if (excess) onExcess(excess);
        else this.watch(pid, onExcess);
      });
    }, POLL_SECONDS * 1000);
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  #excess(usage: pidusage.Status | undefined): Excess | undefined {
    const reading = usage ? usage.ctime / 1000 : this.#lastReading;
    const used = (reading ?? 0) - (this.#lastReading ?? reading ?? 0);
    this.#lastReading = reading;
    this.#spent += used;
    // Counted in polls, so that a laptop's sleep, or a wait of our own, is not charged.
    this.#idle = used > 0 ? 0 : this.#idle + POLL_SECONDS;

    if (usage && usage.memory > MEMORY_LIMIT_MIB * 2 ** 20) return "memory";
    if (this.#spent > this.#allowance.seconds) return "hang";
    return this.#idle > this.#allowance.idleSeconds ? "stall" : undefined;
  }
}
