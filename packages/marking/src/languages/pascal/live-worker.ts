// A thread that keeps a unit's driver running under the usual limits, while the main one waits.
import { PassThrough } from "node:stream";
import { workerData, type MessagePort } from "node:worker_threads";
import { run, type Command, type Control, type Ending } from "../../process/run.js";

export interface LiveJob {
  readonly command: Command;
  readonly port: MessagePort;
  /** Set to 1 whenever there is a reply to read. */
  readonly signal: Int32Array;
}

export type Reply =
  { readonly answers: unknown[]; readonly pid: number } | { readonly ending: Ending };

const FOR_A_CALL = { seconds: 1, idleSeconds: 4 };
const BETWEEN_CALLS = { seconds: Infinity, idleSeconds: Infinity };

const { command, port, signal } = workerData as LiveJob;
const input = new PassThrough();
let driver: Control | undefined;

function reply(message: Reply): void {
  port.postMessage(message);
  Atomics.store(signal, 0, 1);
  Atomics.notify(signal, 0);
}

function hear(message: unknown, control: Control): void {
  driver = control;
  if (message === "started") control.allow(FOR_A_CALL);
  if (message !== "ready" && !Array.isArray(message)) return;
  control.allow(BETWEEN_CALLS);
  reply({ answers: Array.isArray(message) ? message : [], pid: control.pid });
}

port.on("message", (line: string) => {
  driver?.allow(FOR_A_CALL);
  input.write(`${line}\n`);
});
void run(command, { input, hear, wallSeconds: Infinity }).then((ending) => reply({ ending }));
