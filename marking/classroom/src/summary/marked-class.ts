import type { Html } from "@tapete/judge/words";
import type { OpenLab } from "@tapete/runner/labs";
import type { Row } from "../marks/row.js";
import type { Graded } from "../moodle/grades.js";
import type { Ledger, Listed } from "../output/ledger.js";

export interface ClassOptions {
  readonly output: string;
  readonly worksheet?: string;
  readonly weights?: string;
  readonly adjust?: string;
}

export interface MarkedStudent extends Row {
  /** Our part of their comment in the worksheet. */
  readonly comment: string;
  /** For index.html: their faults and code in each part. */
  readonly exercises: readonly Html[];
}

export interface MarkedClass {
  readonly lab: OpenLab;
  readonly rows: readonly MarkedStudent[];
  /** What this run leaves in the ledger of each. */
  readonly listed: readonly Listed[];
  readonly strays: readonly string[];
  readonly grades: Graded | undefined;
  /** What the last run into the output folder left. */
  readonly earlier: Ledger;
  /** The file of adjustments, if there was one to read. */
  readonly adjustments: string | undefined;
}

export interface FinishedRun extends MarkedClass {
  /** Where the earlier output's edited files now are, and its marks if a score was lost. */
  readonly kept: readonly string[];
}
