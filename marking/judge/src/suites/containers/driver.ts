// What makes the calls of a script on one file's containers. It judges nothing.
import type { Ending } from "../../model/limits.js";

export interface Driver {
  /** A transcript for each script that was run. */
  run<S extends Script>(scripts: readonly S[]): Promise<Map<S, Transcript> | NotReady>;
}

export interface Script {
  /** Once a script has ended the driver, the later ones of its group are not run. */
  readonly group: string;
  readonly steps: readonly string[];
}

export interface Transcript {
  readonly answers: readonly unknown[];
  /** How the driver ended, if it did so in the step after the last answer. */
  readonly ending?: Ending;
}

/** The code under test never got as far as its first script. */
export interface NotReady {
  readonly message: unknown;
  readonly ending: Ending;
}
