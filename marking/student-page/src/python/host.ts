// The judge's `Host`, in a browser. Python takes seconds to start, so all drivers share one, by
// turns. When work ends it, the next is made from a snapshot of the first, which is far quicker.
import { MachineError, type End } from "@tapete/judge/model";
import type { Files, Host, PythonDriver, Setup } from "@tapete/judge/python";
import { endingText } from "@tapete/judge/words";
import type { Order, Runtime } from "../worker/protocol.js";
import { PythonWorker, type Snapshot } from "./python-worker.js";

export class PyodideHost implements Host {
  #snapshot: Snapshot | undefined;
  #worker: PythonWorker | undefined;
  /** The order that gave the worker its present files. */
  #serving: Order | undefined;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly runtime: Promise<Runtime>) {}

  /** The judge asks for it only once something has run. */
  version(): string {
    return this.#snapshot?.version ?? "";
  }

  installed(): ReturnType<Host["installed"]> {
    return { packages: [], sitePaths: [] };
  }

  start(files: Files, setup: Setup): Promise<PythonDriver> {
    const serve: Order = { kind: "serve", files, setup };
    const ask: PythonDriver["ask"] = (request, first, hear) =>
      this.#inTurn(async () => {
        const worker = await this.#workerFor(serve);
        // The worker is put back only if the request leaves it alive.
        this.#worker = undefined;
        const end = await worker.obey({ kind: "answer", request }, first, hear);
        if (!end) this.#worker = worker;
        return end;
      });
    return Promise.resolve({ ask, close: () => Promise.resolve() });
  }

  /** Leaves the next request a Python that no work has touched. */
  discard(): void {
    this.#worker?.end();
    this.#worker = undefined;
  }

  #inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.#turn.then(task);
    this.#turn = result.catch(() => undefined);
    return result;
  }

  async #workerFor(serve: Order): Promise<PythonWorker> {
    const used = this.#worker;
    const isServing = this.#serving === serve;
    this.#serving = serve;
    // If earlier work has left Python unable to take these files, that is no fault of theirs.
    if (used && (isServing || !(await used.obey(serve)))) return used;

    this.#worker = undefined;
    const runtime = { ...(await this.runtime), snapshot: this.#snapshot?.memory };
    const worker = new PythonWorker();
    refuseIfEnded(await worker.obey({ kind: "start", runtime }));
    this.#snapshot ??= worker.made;
    refuseIfEnded(await worker.obey(serve));
    return worker;
  }
}

function refuseIfEnded(end: End | undefined): void {
  if (end) throw new MachineError(`Python ${endingText(end)} as it started`);
}
