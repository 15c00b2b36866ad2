// A thread that keeps a unit's driver running under the usual limits, while the main one waits.
import { PassThrough } from "node:stream";
import { workerData, type MessagePort } from "node:worker_threads";
import { messageOf, TIME, type Ending } from "@tapete/judge/model";
import { drive } from "../process/drive.js";
import type { Command, Control } from "../process/run.js";

export interface LiveJob {
  readonly command: Command;
  readonly port: MessagePort;
  /** Set to 1 whenever there is a reply to read. */
  readonly signal: Int32Array;
}

export type Reply =
  | { readonly answers: unknown[]; readonly pid: number }
  | { readonly ending: Ending }
  | { readonly failure: string };

const { command, port, signal } = workerData as LiveJob;
const input = new PassThrough();
let driver: Control | undefined;

function reply(message: Reply): void {
  port.postMessage(message);
  Atomics.store(signal, 0, 1);
  Atomics.notify(signal, 0);
}

function started(control: Control): void {
  driver = control;
  control.allow(TIME.liveCall);
}

function hear(message: unknown, control: Control): void {
  if (message !== "ready" && !Array.isArray(message)) return;
  control.allow(TIME.paused);
  reply({ answers: Array.isArray(message) ? message : [], pid: control.pid });
}

port.on("message", (line: string) => {
  driver?.allow(TIME.liveCall);
  input.write(`${line}\n`);
});
drive(command, { input, started, hear, wallSeconds: Infinity }).then(
  (ending) => reply({ ending }),
  (error: unknown) => reply({ failure: messageOf(error) }),
);
