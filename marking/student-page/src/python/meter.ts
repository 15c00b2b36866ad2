import type { Allowance, Excess } from "@tapete/judge/model";

/** Python is slower in a browser, and the clock also counts whatever else the computer does. */
const SLOWER = 5;
const TICK_SECONDS = 0.05;

/** Counts a worker's time against what the judge allows it until its next message. */
export class Meter {
  isAsleep = false;
  #left = { hang: Infinity, stall: Infinity };
  readonly #timer: number;

  /** It counts ticks and never reads the clock, so that a laptop's sleep ends nothing. */
  constructor(onExcess: (excess: Excess) => void) {
    this.#timer = setInterval(() => {
      const account = this.isAsleep ? "stall" : "hang";
      this.#left[account] -= TICK_SECONDS;
      if (this.#left[account] < 0) onExcess(account);
    }, TICK_SECONDS * 1000);
  }

  allow({ seconds, idleSeconds }: Allowance): void {
    this.#left = { hang: SLOWER * seconds, stall: SLOWER * idleSeconds };
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
