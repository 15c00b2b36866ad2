import { writeFileSync } from "node:fs";
import { Socket } from "node:net";

/** Taken now, because a user's module gets standard error in its place. */
const writeToStream = process.stdout.write.bind(process.stdout);

/** The one way to standard output. A failure goes to the stream's error handler, and not to `done`. */
export function emit(text: string, done?: () => void): void {
  // Terminals and pipes are sockets.
  if (process.stdout instanceof Socket)
    return void writeToStream(text, (error) => error ?? done?.());
  try {
    // Node's stream for a file takes a short write for a whole one. This goes on until it fails.
    writeFileSync(1, Buffer.from(text));
  } catch (error) {
    return void (process.stdout as NodeJS.WriteStream).emit("error", error);
  }
  done?.();
}

/** Prints each argument as a line of standard output. */
export function print(...lines: readonly string[]): void {
  emit(lines.map((line) => `${line}\n`).join(""));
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
  return new Promise((resolve) => emit(text, resolve));
}
