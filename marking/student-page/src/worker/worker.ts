// The worker that Python runs in. It keeps no time: the page ends it when it is late.
import type { End } from "@tapete/judge/model";
import type { PyodideAPI } from "pyodide";
import type { PyCallable } from "pyodide/ffi";
import { limitFiles, limitMemory } from "./limits.js";
import { endBy, type Order, type Report, type Runtime } from "./protocol.js";
import { startPyodide } from "./pyodide.js";

/** The functions of in_browser.py. */
type Driver = Record<"connect" | "serve" | "answer", PyCallable>;

let pyodide: PyodideAPI;
let driver: Driver;

onmessage = ({ data }: MessageEvent<Order>) =>
  obey(data).then(
    () => report({ kind: "done" }),
    (error: unknown) => report({ kind: "ended", end: endOf(error) }),
  );

function report(what: Report): void {
  postMessage(what);
}

async function obey(order: Order): Promise<void> {
  if (order.kind === "start") await start(order.runtime);
  else if (order.kind === "serve")
    driver.serve(pyodide.toPy(order.files), JSON.stringify(order.setup));
  // Where a browser can suspend WebAssembly, such a call has twice the stack to recurse in.
  else if ("Suspending" in WebAssembly)
    await driver.answer.callPromising(JSON.stringify(order.request));
  else driver.answer(JSON.stringify(order.request));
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
    (json: string) => report({ kind: "message", json }),
    (isAsleep: boolean) => report({ kind: "sleep", isAsleep }),
  );
}

function endOf(error: unknown): End {
  const { name, status = 1 } = error as Error & { status?: number };
  // The first is Chromium's and Safari's name for a full stack, and the second is Firefox's.
  if (name === "RangeError" || name === "InternalError") return endBy("stack");
  console.warn(error);
  return endBy("exit", status);
}
