import { MEMORY_LIMIT_MIB, type Allowance, type Excess } from "@tapete/judge/model";
import type { Gauge, Reading } from "./reading.js";

const TICK_SECONDS = 0.02;
const FEWEST_TICKS = 10;
/** With no readings only the clock is left, and a busy machine may run a process this much slower. */
const SLOWEST = 4;
/** A process that reports on itself works for at most this share of the time in doing so. */
const REPORTING_SHARE = 0.03;

/** What has been counted against one allowance, in seconds. */
class Account {
  /** On the clock, since the allowance was given. */
  #age = 0;
  #spent = 0;
  /** Its age when the process was last seen to have worked. */
  #workedAt = 0;
  #last: { readonly seconds: number; readonly age: number } | undefined;
  #hasReport = false;

  constructor(private readonly allowance: Allowance) {}

  /** A late tick counts for little, so that a laptop's sleep, or a wait of our own, ends nothing. */
  tick(seconds: number): void {
    const shortest = Math.min(this.allowance.idleSeconds, SLOWEST * this.allowance.seconds);
    this.#age += Math.min(seconds, shortest / FEWEST_TICKS);
  }

  enter(seconds: number): Excess | undefined {
    const used = seconds - (this.#last?.seconds ?? seconds);
    if (used > 0 || !this.#last) this.#workedAt = this.#age;
    this.#last = { seconds, age: this.#age };
    this.#spent += used;
    if (this.#spent > this.allowance.seconds) return "hang";
    return this.#age - this.#workedAt > this.allowance.idleSeconds ? "stall" : undefined;
  }

  /** The same for the process's own reading. The first may be older than the allowance. */
  enterReport(seconds: number): Excess | undefined {
    const isFirst = !this.#hasReport;
    this.#hasReport = true;
    if (isFirst) return undefined;
    const ofTheWork = seconds - REPORTING_SHARE * this.#age;
    return this.enter(Math.max(ofTheWork, this.#last?.seconds ?? ofTheWork));
  }

  get unreadSeconds(): number {
    return this.#age - (this.#last?.age ?? 0);
  }

  /** Whether it is taken to hang, with no reading sought. */
  get isGivenUp(): boolean {
    return this.unreadSeconds > (this.allowance.unreadSeconds ?? Infinity);
  }

  /** Whether it has gone unread for too long. The clock cannot tell working from waiting. */
  get isOverdue(): boolean {
    return this.unreadSeconds > SLOWEST * this.allowance.seconds;
  }
}

/** Watches one process's time and memory. It needs no help from the process, so any language will do. */
export class Meter {
  #account: Account;
  #timer: NodeJS.Timeout | undefined;
  #isReading = false;

  constructor(
    allowance: Allowance,
    private readonly onExcess: (excess: Excess) => void,
  ) {
    this.#account = new Account(allowance);
  }

  /** Starts counting afresh. */
  allow(allowance: Allowance): void {
    this.#account = new Account(allowance);
  }

  watch(gauge: Gauge): void {
    let lastTick = performance.now();
    this.#timer = setInterval(() => {
      const now = performance.now();
      this.#account.tick((now - lastTick) / 1000);
      lastTick = now;
      if (this.#account.isGivenUp) return this.#tell("hang");
      const isDue = this.#account.unreadSeconds >= gauge.quietSeconds || this.#account.isOverdue;
      if (isDue && !this.#isReading) void this.#read(gauge).then((excess) => this.#tell(excess));
    }, TICK_SECONDS * 1000);
  }

  /** Takes a reading that the process made of itself, which spares the gauge one. */
  hear(report: Reading): void {
    this.#tell(isTooLarge(report) ? "memory" : this.#account.enterReport(report.seconds));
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
    if (reading && isTooLarge(reading)) return "memory";
    // The process has spoken meanwhile, so this reading may be older than its new allowance.
    if (account !== this.#account) return undefined;
    if (reading) return account.enter(reading.seconds);
    return account.isOverdue ? "hang" : undefined;
  }

  #tell(excess: Excess | undefined): void {
    if (excess && this.#timer) this.onExcess(excess);
  }
}

function isTooLarge({ bytes = 0 }: Reading): boolean {
  return bytes > MEMORY_LIMIT_MIB * 2 ** 20;
}
