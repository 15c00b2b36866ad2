import type { Fault, Remark } from "../outcome.js";
import { partOf } from "./lab.js";
import type { Mark, Result } from "./mark.js";

/** One distinct fault, at its simplest. */
export interface Diagnosis {
  readonly check: Result;
  readonly fault: Fault;
  /** The ids of the other checks that it fails. */
  readonly others: readonly string[];
  /** What the compiler said of the part, under its first fault only. */
  readonly warnings: readonly Remark[];
}

type Failure = Extract<Result, { status: "failed" }>;

/** Groups the failed checks by fault, and picks the shortest way to show each. */
export function diagnosesOf({ results }: Pick<Mark, "results">): Diagnosis[] {
  const groups = new Map<string, Failure[]>();
  for (const result of results) {
    if (result.status !== "failed") continue;
    const key = `${partOf(result.id)} ${result.fault.symptom}`;
    groups.set(key, [...(groups.get(key) ?? []), result]);
  }

  const warned = new Set<string>();
  return [...groups.values()].map((group) => {
    const [check] = group.toSorted((a, b) => lengthOf(a) - lengthOf(b) || b.weight - a.weight) as [
      Failure,
    ];
    const isFirst = !warned.has(partOf(check.id));
    warned.add(partOf(check.id));
    const others = group.filter((other) => other !== check).map(({ id }) => id);
    return { check, fault: check.fault, others, warnings: (isFirst && check.fault.warnings) || [] };
  });
}

/** A fault that comes before any call belongs to a whole part, not to one of its checks. */
export function headingOf({ check, fault }: Diagnosis): string {
  return fault.steps.length === 0 ? partOf(check.id) : `${check.id}: ${check.title}`;
}

function lengthOf({ fault }: Failure): number {
  return fault.isEcho ? Infinity : fault.steps.join().length;
}
