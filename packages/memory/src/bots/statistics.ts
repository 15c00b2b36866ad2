/** A measured value, and the 95% interval for the true one. */
export interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.96;

/** Sums up a series of whole numbers in constant memory. */
export class Sample {
  #count = 0;
  #sum = 0;
  #sumOfSquares = 0;

  add(value: number): void {
    this.#count++;
    this.#sum += value;
    this.#sumOfSquares += value * value;
  }

  /** By the normal approximation. One value alone bounds nothing. */
  estimate(): Estimate {
    const mean = this.#sum / this.#count;
    if (this.#count === 1) return { mean, low: -Infinity, high: Infinity };
    const variance = Math.max(0, this.#sumOfSquares - this.#sum * mean) / (this.#count - 1);
    const margin = Z_95 * Math.sqrt(variance / this.#count);
    return { mean, low: mean - margin, high: mean + margin };
  }
}

/** Wilson's interval for a share, which unlike the normal one holds up near 0 and 1. */
export function estimateShare(successes: number, trials: number): Estimate {
  const centre = successes + Z_95 ** 2 / 2;
  const margin = Z_95 * Math.sqrt((successes * (trials - successes)) / trials + Z_95 ** 2 / 4);
  const total = trials + Z_95 ** 2;
  return {
    mean: successes / trials,
    low: Math.max(0, (centre - margin) / total),
    high: Math.min(1, (centre + margin) / total),
  };
}
