import { MachineError, type End } from "@tapete/judge/model";
import { endingText } from "@tapete/judge/words";
import type { Runtime } from "../worker/protocol.js";
import { PythonWorker } from "./python-worker.js";

/** The browser lacks something that Python needs. */
export class UnfitBrowser extends Error {}

/**
 * Hands out Pythons that no work has touched. The first takes seconds to start, and the others are
 * made from a snapshot of its memory, which is far quicker.
 */
export class Pythons {
  /** It is known once the first has started. */
  version = "";
  #snapshot: Uint8Array | undefined;
  readonly #first: Promise<PythonWorker>;
  #spare: Promise<PythonWorker> | undefined;

  constructor(private readonly runtime: Promise<Runtime>) {
    this.#spare = this.#first = this.#start();
    this.prepare();
  }

  take(): Promise<PythonWorker> {
    this.prepare();
    const taken = this.#spare!;
    this.#spare = undefined;
    return taken;
  }

  /** Starts the next one now, while the student reads or types. */
  prepare(): void {
    this.#spare ??= this.#first.then(() => this.#start());
    // Whoever takes it hears of a failure.
    this.#spare.catch(() => undefined);
  }

  async #start(): Promise<PythonWorker> {
    const runtime = { ...(await this.runtime), snapshot: this.#snapshot };
    const worker = new PythonWorker();
    // No work runs yet, so there is no time limit, which a slow tablet could pass.
    const end = await worker.obey({ kind: "start", runtime }, (news) => {
      if (news.kind === "snapshot") [this.#snapshot, this.version] = [news.memory, news.version];
    });
    if (end?.cause === "exit" && !runtime.snapshot) throw new UnfitBrowser();
    refuseIfEnded(end);
    return worker;
  }
}

export function refuseIfEnded(end: End | undefined): void {
  if (end) throw new MachineError(`Python ${endingText(end)} as it started`);
}
