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

export interface Habits<J> {
  /** Where what the module prints goes. By default it goes nowhere. */
  readonly print?: (text: string) => void;
  /** What to send if nothing is left that could ever wake the process. */
  readonly onEndlessWait?: object;
  /** Whether its time has to be exact. A thread that reports it is slow to start. */
  readonly isTimed?: (job: J) => boolean;
}

/** Takes over the standard streams, and reads a job and any lines after it. The module finds none left. */
export function startChild<J>(habits: Habits<J>): { job: J; lines: string[] } {
  const { print, onEndlessWait, isTimed = () => true } = habits;
  const [first = "", ...lines] = readFileSync(0, "utf8").split("\n");
  const job = JSON.parse(first) as J;
  takeOutput(print);
  send("started");
  if (isTimed(job)) reportUsageIfAsked();
  if (onEndlessWait) process.once("beforeExit", () => send(onEndlessWait));
  return { job, lines: lines.filter((line) => line !== "") };
}

function takeOutput(print: Habits<unknown>["print"]): void {
  // Formatting what nobody reads, on every call, could use up a correct module's time.
  const mute = (): boolean => true;
  Object.assign(console, Object.fromEntries(Object.keys(console).map((method) => [method, mute])));
  const write = print ? (text: unknown): boolean => (print(String(text)), true) : mute;
  const nowhere = Object.assign(new Writable(), { write });
  for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: nowhere });
  if (print) console.log = (...values: unknown[]) => print(`${format(...values)}\n`);
}

/** Reports this process's time and memory, where they are costly to read from outside. */
function reportUsageIfAsked(): void {
  if (process.env[REPORT_USAGE] === undefined) return;
  // If the thread fails, the process is read from outside, and the module is not to blame.
  new Worker(shipped("usage-worker.js")).on("error", () => undefined).unref();
}
