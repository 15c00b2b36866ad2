// What the page and its worker say to each other. The worker obeys one order at a time.
import type { End } from "@tapete/judge/model";
import type { Files, Setup } from "@tapete/judge/python";

/** All that a worker needs to become Python. In WebKit, it could not read a page's `Blob`. */
export interface Runtime {
  /** The worker's own script. */
  readonly worker: string;
  readonly wasm: ArrayBuffer;
  readonly library: ArrayBuffer;
  /** The memory of a Python that has just started. A worker that is given none sends one. */
  readonly snapshot?: Uint8Array;
}

/** A file to run as a terminal would. */
export interface Program {
  readonly files: Files;
  readonly path: string;
  /** As they would be typed after its name. */
  readonly args: string;
}

export interface RunOrder extends Program {
  readonly kind: "run";
  /** What has been typed already. Until it has all been read, nothing is shown. */
  readonly typed: readonly string[];
  /** With a seed for `random`, the run is one of several replays, and cannot wait for input. */
  readonly seed: number | undefined;
}

export type Order =
  | { readonly kind: "start"; readonly runtime: Runtime }
  | { readonly kind: "serve"; readonly files: Files; readonly setup: Setup }
  | { readonly kind: "answer"; readonly request: object }
  | RunOrder;

/** The answer to `asks`. No text at all is the end of the input. */
export interface Typed {
  readonly kind: "typed";
  readonly text: string;
}

/** The lines of the work's folder that Python is in, the innermost first. */
export type Stack = readonly { readonly path: string; readonly line: number }[];

/** What a worker tells while it obeys. */
export type News =
  | { readonly kind: "snapshot"; readonly memory: Uint8Array; readonly version: string }
  | { readonly kind: "message"; readonly json: string }
  | { readonly kind: "sleep"; readonly isAsleep: boolean }
  | { readonly kind: "stack"; readonly stack: Stack }
  | { readonly kind: "output" | "error"; readonly text: string }
  | { readonly kind: "asks" };

export type Report =
  News | { readonly kind: "done" } | { readonly kind: "ended"; readonly end: End };

/** The page shows no more of a run's output than its end. */
export const MOST_OUTPUT = 50_000;

export function endBy(cause: End["cause"], status: number | null = null): End {
  return { cause, status, signal: null };
}
