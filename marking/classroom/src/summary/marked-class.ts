import type { OpenLab } from "@tapete/runner/labs";
import type { Row } from "../marks/row.js";
import type { Graded } from "../moodle/grades.js";
import type { Ledger } from "../output/ledger.js";

export interface ClassOptions {
  readonly output: string;
  readonly worksheet?: string;
  readonly weights?: string;
  readonly adjust?: string;
}

export interface MarkedClass {
  readonly lab: OpenLab;
  readonly rows: readonly Row[];
  readonly strays: readonly string[];
  readonly grades: Graded | undefined;
  /** What the last run into the output folder left. */
  readonly earlier: Ledger;
  /** The file of adjustments, if there was one to read. */
  readonly adjustments: string | undefined;
}

export interface FinishedRun extends MarkedClass {
  /** Where the earlier output's edited files now are. */
  readonly kept: readonly string[];
}
