// The process that puts one module through card-adt's kit. It is ended once every result is in.
import type { Cause } from "@tapete/judge/model";
import { send, startChild } from "../languages/node/child.js";
import type { Compiling } from "../languages/node/compile.js";
import { loadFailure, loadFile } from "../languages/node/load.js";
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

loadFile(job.module, job).then(
  (module) => runChecks(module, tell),
  (error: unknown) => tell({ type: "not-loaded", cause: loadFailure(error) }),
);
