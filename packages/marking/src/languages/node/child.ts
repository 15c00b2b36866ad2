// What every process that runs a user's module does first.
import { readFileSync, writeFileSync } from "node:fs";
import { Writable } from "node:stream";
import { format } from "node:util";
import { Worker } from "node:worker_threads";
import { MESSAGE_PREFIX, REPORT_USAGE } from "../../process/protocol.js";
import { shipped } from "../../shipped.js";

/** Synchronous, so that a message is out before the next call has a chance to hang. */
export function send(message: unknown): void {
  writeFileSync(1, `${MESSAGE_PREFIX}${JSON.stringify(message)}\n`);
}

/**
 * Takes over the standard streams, and returns the lines of input. The module finds none left.
 * What it prints goes to `print`, or else nowhere.
 */
export function startChild(print?: (text: string) => void): string[] {
  const lines = readFileSync(0, "utf8").split("\n");

  // Formatting what nobody reads, on every call, could use up a correct module's time.
  const mute = (): boolean => true;
  Object.assign(console, Object.fromEntries(Object.keys(console).map((method) => [method, mute])));
  const write = print ? (text: unknown): boolean => (print(String(text)), true) : mute;
  const nowhere = Object.assign(new Writable(), { write });
  for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: nowhere });
  if (print) console.log = (...values: unknown[]) => print(`${format(...values)}\n`);

  send("started");
  return lines;
}

/** Reports this process's time and memory, where they are costly to read from outside. */
export function reportUsageIfAsked(): void {
  if (process.env[REPORT_USAGE] === undefined) return;
  // If the thread fails, the process is read from outside, and the module is not to blame.
  new Worker(shipped("usage-worker.js")).on("error", () => undefined).unref();
}

/** Calls `report` if nothing is left that could ever wake the process. */
export function onEndlessWait(report: () => void): void {
  process.once("beforeExit", report);
}
