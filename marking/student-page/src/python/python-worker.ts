import type { End } from "@tapete/judge/model";
import { endBy, type News, type Order, type Report, type Typed } from "../worker/protocol.js";

/** A page on a disk cannot start a module worker from a blob, and in WebKit that cannot import one. */
const LOADER = `onunhandledrejection = ({ reason }) => reportError(reason);
onmessage = async (event) => {
  await import("data:text/javascript," + encodeURIComponent(event.data.runtime.worker));
  onmessage(event);
}`;

/** The page's end of one worker. Once it has ended, it is of no further use. */
export class PythonWorker {
  readonly #worker = new Worker(`data:text/javascript,${encodeURIComponent(LOADER)}`, {
    type: "module",
  });
  #finish: ((end?: End) => void) | undefined;

  /** Resolves to how the worker ended, if it did so meanwhile. */
  obey(order: Order, hear: (news: News) => void): Promise<End | undefined> {
    return new Promise((resolve, reject) => {
      this.#finish = resolve;
      this.#worker.onerror = () => this.end(endBy("exit", 1));
      this.#worker.onmessage = ({ data }: MessageEvent<Report>) => {
        try {
          if (data.kind === "done") resolve(undefined);
          else if (data.kind === "ended") this.end(data.end);
          else hear(data);
        } catch (cause) {
          reject(new Error(`Cannot read Python's answer`, { cause }));
          this.end();
        }
      };
      this.#worker.postMessage(order);
    });
  }

  type(text: string): void {
    this.#worker.postMessage({ kind: "typed", text } satisfies Typed);
  }

  end(end = endBy("stopped")): void {
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#finish?.(end);
  }
}
