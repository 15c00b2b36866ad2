// What every process that runs a user's module does first.
import { readFileSync, writeFileSync } from "node:fs";
import { Writable } from "node:stream";
import { MESSAGE_PREFIX } from "../../process/protocol.js";

/** Synchronous, so that a message is out before the next call has a chance to hang. */
export function send(message: unknown): void {
  writeFileSync(1, `${MESSAGE_PREFIX}${JSON.stringify(message)}\n`);
}

/** Takes over the standard streams, and returns the lines of input. The module finds none left. */
export function startChild(): string[] {
  const lines = readFileSync(0, "utf8").split("\n");

  // Nobody reads this output, and formatting it on every call could use up a correct module's time.
  const mute = (): boolean => true;
  Object.assign(console, Object.fromEntries(Object.keys(console).map((method) => [method, mute])));
  const nowhere = Object.assign(new Writable(), { write: mute });
  for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: nowhere });

  send("started");
  return lines;
}

/** Calls `report` if nothing is left that could ever wake the process. */
export function onEndlessWait(report: () => void): void {
  process.once("beforeExit", report);
}
