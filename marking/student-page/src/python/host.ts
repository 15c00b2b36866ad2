// The judge's `Host`, in a browser. A new Python costs time, so all drivers share one, by turns.
import type { DriverEnd, Files, Host, PythonDriver, Setup } from "@tapete/judge/python";
import type { Order, Stack } from "../worker/protocol.js";
import { obeyInTime } from "./meter.js";
import type { PythonWorker } from "./python-worker.js";
import { refuseIfEnded, type Pythons } from "./pythons.js";

type Serve = Extract<Order, { kind: "serve" }>;

export class PyodideHost implements Host {
  readonly isSlowToStart = true;
  #worker: PythonWorker | undefined;
  /** The order that gave the worker its present files. */
  #serving: Serve | undefined;
  #turn: Promise<unknown> = Promise.resolve();
  #signal: AbortSignal | undefined;

  constructor(private readonly pythons: Pythons) {}

  version(): string {
    return this.pythons.version;
  }

  installed(): ReturnType<Host["installed"]> {
    return { packages: [], sitePaths: [] };
  }

  start(files: Files, setup: Setup): Promise<PythonDriver> {
    const serve: Serve = { kind: "serve", files, setup };
    const ask: PythonDriver["ask"] = (...request) => {
      const result = this.#turn.then(() => this.#ask(serve, ...request));
      this.#turn = result.catch(() => undefined);
      return result;
    };
    return Promise.resolve({ ask, close: () => Promise.resolve() });
  }

  /** Once `signal` aborts, each request of `task` rejects with its reason. */
  async until<T>(signal: AbortSignal, task: () => Promise<T>): Promise<T> {
    const stop = (): void => this.discard();
    this.#signal = signal;
    signal.addEventListener("abort", stop);
    return task().finally(() => signal.removeEventListener("abort", stop));
  }

  /** Leaves the next request a Python that no work has touched. */
  discard(): void {
    this.#worker?.end();
    this.#worker = undefined;
    this.pythons.prepare();
  }

  async #ask(
    serve: Serve,
    ...[request, first, hear]: Parameters<PythonDriver["ask"]>
  ): Promise<DriverEnd | undefined> {
    const worker = await this.#workerFor(serve);
    let stack: Stack = [];
    const end = await obeyInTime(
      worker,
      { kind: "answer", request },
      (news) => {
        if (news.kind === "stack") stack = news.stack;
        if (news.kind !== "message") return undefined;
        stack = [];
        return hear(JSON.parse(news.json));
      },
      first,
    ).catch((error: unknown) => {
      this.discard();
      throw error;
    });
    this.#signal?.throwIfAborted();
    if (!end) return undefined;
    this.discard();
    const where = stack.find(({ path }) =>
      serve.setup.files.some((file) => file.path === path && !file.isGiven),
    );
    return end.cause === "hang" || end.cause === "stall" ? { ...end, where } : end;
  }

  async #workerFor(serve: Serve): Promise<PythonWorker> {
    const isServing = this.#serving === serve;
    this.#serving = serve;
    // If earlier work has left Python unable to take these files, that is no fault of theirs.
    if (this.#worker && !isServing)
      if (serve.setup.isAlone || (await obeyInTime(this.#worker, serve))) this.discard();
    if (!this.#worker) {
      const worker = await this.pythons.take();
      refuseIfEnded(await obeyInTime(worker, serve));
      this.#worker = worker;
      // Only faulty work is repeated alone, and it will need yet another.
      if (serve.setup.isAlone) this.pythons.prepare();
    }
    if (this.#signal?.aborted) this.discard();
    this.#signal?.throwIfAborted();
    return this.#worker;
  }
}
