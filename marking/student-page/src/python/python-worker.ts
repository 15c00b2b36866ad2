import { TO_START, type Allowance, type End } from "@tapete/judge/model";
import type { Listener } from "@tapete/judge/python";
import { endBy, type Order, type Report } from "../worker/protocol.js";
import { Meter } from "./meter.js";

/** A page on a disk cannot start a module worker from a blob, but this one can import a blob. */
const LOADER = `onmessage = async (event) => {
  await import(URL.createObjectURL(event.data.runtime.worker));
  onmessage(event);
}`;

export type Snapshot = Extract<Report, { kind: "snapshot" }>;

/** The page's end of one worker. Once an order has ended it, it is of no further use. */
export class PythonWorker {
  /** What it made as it started, if it was given none. */
  made: Snapshot | undefined;
  readonly #worker = new Worker(`data:text/javascript,${encodeURIComponent(LOADER)}`, {
    type: "module",
  });

  /** Resolves to how the worker ended, if it did so meanwhile. */
  obey(
    order: Order,
    first: Allowance = TO_START,
    hear: Listener = () => first,
  ): Promise<End | undefined> {
    return new Promise((resolve, reject) => {
      const meter = new Meter((excess) => finish(endBy(excess)));
      const finish = (end?: End): void => {
        meter.stop();
        this.#worker.onmessage = this.#worker.onerror = null;
        if (end) this.end();
        resolve(end);
      };
      const take = (report: Report): void => {
        if (report.kind === "message") meter.allow(hear(JSON.parse(report.json)));
        else if (report.kind === "sleep") meter.isAsleep = report.isAsleep;
        else if (report.kind === "snapshot") this.made = report;
        else finish(report.kind === "ended" ? report.end : undefined);
      };
      this.#worker.onerror = () => finish(endBy("exit", 1));
      this.#worker.onmessage = ({ data }: MessageEvent<Report>) => {
        try {
          take(data);
        } catch (cause) {
          reject(new Error(`Cannot read Python's answer`, { cause }));
          finish(endBy("stopped"));
        }
      };
      meter.allow(first);
      this.#worker.postMessage(order);
    });
  }

  end(): void {
    this.#worker.terminate();
  }
}
