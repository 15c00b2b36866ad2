import type { Gauge, Reading } from "./reading.js";

export const MEMORY_LIMIT_MIB = 512;
const TICK_SECONDS = 0.02;
const FEWEST_TICKS = 10;
/** With no readings only the clock is left, and a busy machine may run a process this much slower. */
const SLOWEST = 4;

/** What a process may spend before its next sign of life. */
export interface Allowance {
  /** Processor time, which a busy machine does not use up. */
  readonly seconds: number;
  /** Time on the wall clock without using the processor at all. */
  readonly idleSeconds: number;
}

/** `hang` is the code's own doing. `stall` could be the machine's. */
export type Excess = "hang" | "stall" | "memory";

/** What has been counted against one allowance, in seconds. */
class Account {
  /** On the clock, since the allowance was given. */
  age = 0;
  #spent = 0;
  /** Its age when the process was last seen to have worked. */
  #workedAt = 0;
  #last: { readonly seconds: number; readonly age: number } | undefined;

  constructor(private readonly allowance: Allowance) {}

  /** A late tick counts for little, so that a laptop's sleep, or a wait of our own, ends nothing. */
  tick(seconds: number): void {
    this.age += Math.min(seconds, this.allowance.idleSeconds / FEWEST_TICKS);
  }

  enter({ seconds }: Reading): Excess | undefined {
    const used = seconds - (this.#last?.seconds ?? seconds);
    if (used > 0 || !this.#last) this.#workedAt = this.age;
    this.#last = { seconds, age: this.age };
    this.#spent += used;
    if (this.#spent > this.allowance.seconds) return "hang";
    return this.age - this.#workedAt > this.allowance.idleSeconds ? "stall" : undefined;
  }

  /** Whether it has gone unread for too long. The clock cannot tell working from waiting. */
  get isOverdue(): boolean {
    return this.age - (this.#last?.age ?? 0) > SLOWEST * this.allowance.seconds;
  }
}

/** Watches one process's time and memory from outside, so it works for any language. */
export class Meter {
  #account: Account;
  #timer: NodeJS.Timeout | undefined;
  #isReading = false;

  constructor(allowance: Allowance) {
    this.#account = new Account(allowance);
  }

  /** Starts counting afresh. */
  allow(allowance: Allowance): void {
    this.#account = new Account(allowance);
  }

  watch(gauge: Gauge, onExcess: (excess: Excess) => void): void {
    let lastTick = performance.now();
    this.#timer = setInterval(() => {
      const now = performance.now();
      this.#account.tick((now - lastTick) / 1000);
      lastTick = now;
      const isDue = this.#account.age >= gauge.quietSeconds || this.#account.isOverdue;
      if (this.#isReading || !isDue) return;
      void this.#read(gauge).then((excess) => excess && this.#timer && onExcess(excess));
    }, TICK_SECONDS * 1000);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  async #read(gauge: Gauge): Promise<Excess | undefined> {
    const account = this.#account;
    this.#isReading = true;
    const reading = await gauge.read();
    this.#isReading = false;
    if (reading && reading.bytes > MEMORY_LIMIT_MIB * 2 ** 20) return "memory";
    // The process has spoken meanwhile, so this reading may be older than its new allowance.
    if (account !== this.#account) return undefined;
    if (reading) return account.enter(reading);
    return account.isOverdue ? "hang" : undefined;
  }
}
