// The process that puts one module through card-adt's kit. It is ended once every result is in.
import { loadFailure, loadFile } from "@tapete/guest";
import type { Cause } from "@tapete/judge/model";
import { send, startChild } from "../languages/node/child.js";
import { loadingOf, type Compiling } from "../languages/node/compile.js";
import { runChecks, type Progress } from "./run-checks.js";

export interface KitJob extends Compiling {
  /** Its real path. */
  readonly module: string;
}

export type KitMessage = Progress | { readonly type: "not-loaded"; readonly cause: Cause };

const tell: (message: KitMessage) => void = send;
const { job } = startChild<KitJob>({
  onEndlessWait: { type: "not-loaded", cause: { kind: "waitsForEver" } } satisfies KitMessage,
});

loadFile(job.module, loadingOf(job)).then(
  (module) => runChecks(module, tell),
  (error: unknown) => tell({ type: "not-loaded", cause: loadFailure(error) }),
);
