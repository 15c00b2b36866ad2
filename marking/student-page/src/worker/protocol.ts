// What the page and its worker say to each other. The worker obeys one order at a time.
import type { End } from "@tapete/judge/model";
import type { Files, Setup } from "@tapete/judge/python";

/** All that a worker needs to become Python. */
export interface Runtime {
  readonly worker: Blob;
  readonly wasm: Blob;
  readonly library: Blob;
  /** The memory of a Python that has just started. A worker that is given none sends one. */
  readonly snapshot?: Uint8Array;
}

export type Order =
  | { readonly kind: "start"; readonly runtime: Runtime }
  | { readonly kind: "serve"; readonly files: Files; readonly setup: Setup }
  | { readonly kind: "answer"; readonly request: object };

export type Report =
  | { readonly kind: "snapshot"; readonly memory: Uint8Array; readonly version: string }
  | { readonly kind: "message"; readonly json: string }
  | { readonly kind: "sleep"; readonly isAsleep: boolean }
  | { readonly kind: "done" }
  | { readonly kind: "ended"; readonly end: End };

export function endBy(cause: End["cause"], status: number | null = null): End {
  return { cause, status, signal: null };
}
