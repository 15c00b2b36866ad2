import { CHECK_IDS, type CheckResult } from "@tapete/card-adt/testing";
import type { Hearing } from "./supervise.js";

/** A check that was under way when the process stopped. It fails, though no calls are known. */
interface CutShort {
  readonly id: string;
  readonly status: "failed";
  readonly steps: readonly [];
  readonly expected: string;
  readonly actual: string;
}

export type Check = CheckResult | CutShort | { readonly id: string; readonly status: "skipped" };

/** One module's marks. This is also the form of `--json`. */
export interface Report {
  readonly file: string;
  readonly status: "passed" | "failed" | "not-loaded" | "timed-out";
  /** Why the checks did not all run. */
  readonly message?: string;
  readonly checks: readonly Check[];
}

export function toReport(file: string, hearing: Hearing): Report {
  const { ids, results, fault } = hearing;
  const underWay = ids?.[results.length];
  const checks = CHECK_IDS.map((id): Check => {
    const result = results.find((heard) => heard.id === id);
    if (result) return result;
    if (id !== underWay || fault === undefined) return { id, status: "skipped" };
    return { id, status: "failed", steps: [], expected: "every call to return", actual: fault };
  });
  return { file, status: statusOf(hearing), message: fault, checks };
}

function statusOf({ ids, results, fault, timedOut }: Hearing): Report["status"] {
  if (timedOut) return "timed-out";
  if (ids === undefined) return "not-loaded";
  return fault === undefined && results.every(({ status }) => status === "passed")
    ? "passed"
    : "failed";
}
