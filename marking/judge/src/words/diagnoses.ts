import { isSlots, type Storage } from "@tapete/card-adt/storage";
import { partOf } from "../model/lab.js";
import type { Fault, Remark } from "../model/outcome/outcome.js";
import type { Mark, Result } from "../score/mark.js";
import type { Say } from "./catalogue.js";

/** One distinct fault, at its simplest. */
export interface Diagnosis {
  readonly check: Result;
  readonly fault: Fault;
  /** The ids of the other checks that it fails. */
  readonly others: readonly string[];
  /** What the compiler said of the part, under its first fault only. */
  readonly warnings: readonly Remark[];
}

const FEW = 4;

type Failure = Extract<Result, { status: "failed" }>;

/** Groups the failed checks by fault, and picks the shortest way to show each. */
export function diagnosesOf({ results }: Pick<Mark, "results">): Diagnosis[] {
  const groups = new Map<string, Failure[]>();
  for (const result of results) {
    if (result.status !== "failed") continue;
    const key = `${partOf(result.id)} ${result.fault.symptom}`;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(result);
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

/** A fault that fails many checks is about none of them in particular. */
export function headingOf({ check, others }: Diagnosis, say: Say): string {
  if (others.length < FEW) return `${check.id}: ${say(check.title)}`;
  const owner = check.id.slice(0, check.id.lastIndexOf("."));
  const isOneOwner = others.every((id) => id.startsWith(`${owner}.`));
  const title = say({ kind: "failsMany", count: others.length + 1 });
  return `${isOneOwner ? owner : partOf(check.id)}: ${title}`;
}

/** The other checks that a fault fails, if its heading does not cover them. */
export function othersText({ others }: Diagnosis, say: Say): string | undefined {
  return others.length > 0 && others.length < FEW
    ? say({ kind: "alsoFails", ids: others })
    : undefined;
}

/** The container of a fault, ready to be drawn in the student's language. */
export function storageOf({ fault: { storage } }: Diagnosis, say: Say): Storage | undefined {
  return isSlots(storage) ? { ...storage, caption: say({ kind: "slots", ...storage }) } : storage;
}

function lengthOf({ fault }: Failure): number {
  return fault.isEcho ? Infinity : fault.steps.length;
}
