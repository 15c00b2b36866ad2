// The worker that Python runs in. It keeps no time: the page ends it when it is late.
import type { End } from "@tapete/judge/model";
import type { PyodideAPI } from "pyodide";
import type { PyCallable } from "pyodide/ffi";
import { limitFiles, limitMemory } from "./limits.js";
import { endBy } from "./protocol.js";
import type { Order, Report, RunOrder, Runtime, Stack, Typed } from "./protocol.js";
import { startPyodide } from "./pyodide.js";
import { Streams } from "./streams.js";
import { tickWhileBusy } from "./ticks.js";

/** The functions of in_browser.py. */
type Driver = Record<"connect" | "serve" | "answer", PyCallable>;

let pyodide: PyodideAPI;
let driver: Driver;
let streams: Streams | undefined;
let putOffTick: (() => void) | undefined;

onmessage = ({ data }: MessageEvent<Order | Typed>) => {
  if (data.kind === "typed") return streams?.answer(data.text);
  putOffTick?.();
  obey(data)
    .finally(() => streams?.flush())
    .then(
      () => report({ kind: "done" }),
      (error: unknown) => report({ kind: "ended", end: endOf(error) }),
    );
};

function report(what: Report): void {
  postMessage(what);
}

async function obey(order: Order): Promise<void> {
  if (order.kind === "start") await start(order.runtime);
  else if (order.kind === "serve")
    driver.serve(pyodide.toPy(order.files), JSON.stringify(order.setup));
  else if (order.kind === "answer") await call(driver.answer, JSON.stringify(order.request));
  else await run(order);
}

/** Where a browser can suspend WebAssembly, such a call can wait, and has twice the stack. */
async function call(callable: PyCallable, ...args: unknown[]): Promise<void> {
  await ("Suspending" in WebAssembly ? callable.callPromising(...args) : callable(...args));
}

async function start(runtime: Runtime): Promise<void> {
  limitMemory();
  pyodide = await startPyodide(runtime);
  if (!runtime.snapshot) {
    pyodide.runPython("from tapete.in_browser import warm_up; warm_up()");
    const version = pyodide.runPython("import sys; sys.version.split()[0]") as string;
    report({ kind: "snapshot", memory: pyodide.makeMemorySnapshot(), version });
  }
  limitFiles(pyodide, () => report({ kind: "ended", end: endBy("writing") }));
  driver = pyodide.pyimport("tapete.in_browser") as Driver;
  driver.connect(
    (json: string) => {
      putOffTick?.();
      report({ kind: "message", json });
    },
    (isAsleep: boolean) => {
      streams?.flush();
      report({ kind: "sleep", isAsleep });
    },
    (json: string) => report({ kind: "stack", stack: JSON.parse(json) as Stack }),
  );
  putOffTick = tickWhileBusy(pyodide, () => streams?.flush());
  // The loader reports these while Python starts. From now on, `obey` knows better how work ended.
  onunhandledrejection = null;
}

function run({ files, path, args, typed, seed }: RunOrder): Promise<void> {
  const own = (streams = new Streams([...typed], report));
  const writer = { write: (bytes: Uint8Array) => own.write(bytes) };
  pyodide.setStdout(writer);
  pyodide.setStderr(writer);
  const showError = (text: string): void => {
    own.flush();
    report({ kind: "error", text });
  };
  const main = pyodide.pyimport("tapete.in_terminal.run") as PyCallable;
  return call(main, pyodide.toPy(files), path, args, seed, own, showError);
}

function endOf(error: unknown): End {
  const { name, status = 1 } = error as Error & { status?: number };
  // The first is Chromium's and Safari's name for a full stack, and the second is Firefox's.
  if (name === "RangeError" || name === "InternalError") return endBy("stack");
  console.warn(error);
  return endBy("exit", status);
}
