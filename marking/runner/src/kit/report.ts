import { CHECK_IDS, type CheckResult } from "@tapete/card-adt/testing";
import { csvText } from "../disk/spreadsheet.js";

/** How far one module's process got. */
export interface KitRun {
  /** The checks that apply to the module. `undefined` if it never loaded. */
  ids?: readonly string[];
  readonly results: CheckResult[];
  /** Why it stopped short, if it did. */
  fault?: string;
  timedOut?: boolean;
}

/** A check that was under way when the process stopped. It fails, though no calls are known. */
interface CutShort {
  readonly id: string;
  readonly status: "failed";
  readonly steps: readonly [];
  readonly expected: string;
  readonly actual: string;
}

export type KitCheck = CheckResult | CutShort | { readonly id: string; readonly status: "skipped" };

/** One module's marks. This is also the form of `--json`. */
export interface Report {
  readonly file: string;
  readonly status: "passed" | "failed" | "not-loaded" | "timed-out";
  /** Why the checks did not all run. */
  readonly message?: string;
  readonly checks: readonly KitCheck[];
}

export function toReport(file: string, run: KitRun): Report {
  const { ids, results, fault } = run;
  const underWay = ids?.[results.length];
  const checks = CHECK_IDS.map((id): KitCheck => {
    const result = results.find((heard) => heard.id === id);
    if (result) return result;
    if (id !== underWay || fault === undefined) return { id, status: "skipped" };
    return { id, status: "failed", steps: [], expected: "every call to return", actual: fault };
  });
  return { file, status: statusOf(run), message: fault, checks };
}

/** One row a file and one column a check. */
export function reportsCsv(reports: readonly Report[]): string {
  const rows = reports.map(({ file, status, checks }) => [
    file,
    status,
    ...checks.map((check) => check.status),
  ]);
  return csvText([["file", "status", ...CHECK_IDS], ...rows]);
}

function statusOf({ ids, results, fault, timedOut }: KitRun): Report["status"] {
  if (timedOut) return "timed-out";
  if (ids === undefined) return "not-loaded";
  return fault === undefined && results.every(({ status }) => status === "passed")
    ? "passed"
    : "failed";
}
