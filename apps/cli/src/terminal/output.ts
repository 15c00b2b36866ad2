/** Prints each argument as a line of standard output. */
export function print(...lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(""));
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** A whole number with commas between thousands. `Intl` would add its start-up time. */
export function grouped(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A count and its noun, as in `1 card` or `1,200 cards`. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Writes to standard output and waits until it has gone, so a slow reader slows the writer. */
export function write(text: string): Promise<void> {
  // After a failure this never resolves: the stream's error handler ends the process.
  return new Promise((resolve) => process.stdout.write(text, (error) => error ?? resolve()));
}
