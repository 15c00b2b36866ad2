// What unit tests need of a language. Their own framework gives each verdict.
import type { Work } from "../../lab/language.js";
import type { TestFile } from "../../lab/test-files.js";
import type { End } from "../../model/limits.js";
import type { NotPassed, Place } from "../../model/outcome/outcome.js";

export interface UnitWork extends Work {
  /** Runs the tests of a file that have the keys in `only`, or else all, perhaps in a new process. */
  runUnits(
    tests: TestFile,
    only: readonly string[] | undefined,
    secondsFor: (key: string, isFirst: boolean) => number,
    isAlone?: boolean,
  ): Promise<UnitRun>;
}

/** A test as its framework runs it. A test with parameters is several, of one name. */
export interface Unit {
  readonly key: string;
  /** Its class, if it has one. */
  readonly owner: string;
  readonly name: string;
  readonly title: string;
  /** Its code, for a fault that no one line of it shows. */
  lines(): string[];
}

export interface UnitFailure {
  readonly outcome: NotPassed;
  /** In the file of tests. */
  readonly line?: number | undefined;
}

export type Status = "passed" | "skipped" | "failed";

export type UnitVerdict = {
  readonly seconds?: number;
  /** In order. A failure of the test itself comes as one more. */
  readonly subtests?: readonly Status[];
} & ({ readonly status: "passed" | "skipped" } | ({ readonly status: "failed" } & UnitFailure));

export type UnitRun = {
  /** Whether other tests ran in its process first, and so may be the cause of a failure. */
  readonly wasShared?: boolean;
} & (
  | ({ readonly kind: "unloaded" } & UnitFailure)
  | {
      readonly kind: "ran";
      /** In the order that they run. */
      readonly units: readonly Unit[];
      /** By key. The run may have stopped before the last. */
      readonly verdicts: ReadonlyMap<string, UnitVerdict>;
      /** How the process ended, if it did. */
      readonly end: End | undefined;
      /** The line that the work was then on, if the language can tell. */
      readonly place?: Place | undefined;
    }
);
