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
  /** How many more it would fail, which passed with the lab's code in the place of the faulty code. */
  readonly spared: number;
  /** What the compiler said of the part, under its first fault only. */
  readonly warnings: readonly Remark[];
}

const FEW = 4;

type Failure = Extract<Result, { status: "failed" }>;

/** Groups the failed checks by fault, and picks the shortest way to show each. */
export function diagnosesOf({ results, notes }: Pick<Mark, "results" | "notes">): Diagnosis[] {
  const groups = new Map<string, Failure[]>();
  for (const result of results.filter(isWorthTelling)) {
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
    const spared = notes.flatMap((note) =>
      note.kind === "passedInRetry" && group.some(({ id }) => id === note.waitsOn.at(-1))
        ? note.ids
        : [],
    ).length;
    return {
      check,
      fault: check.fault,
      others,
      spared,
      warnings: (isFirst && check.fault.warnings) || [],
    };
  });
}

/** The check of wording fails along with work that earns nothing, and then says nothing of its words. */
export function isWorthTelling(result: Result): boolean {
  const isWording = typeof result.title !== "string" && result.title.kind === "wording";
  return !isWording || result.status !== "failed" || result.fault.symptom === "wording";
}

export function failedIds(results: readonly Result[]): string[] {
  return results
    .filter(isWorthTelling)
    .flatMap(({ id, status }) => (status === "failed" ? id : []));
}

/** No id is shown, since that of a hidden case is its file's name, which may give its input away. */
export function headingOf(diagnosis: Diagnosis, say: Say): string {
  const { check, others } = diagnosis;
  return isWidespread(diagnosis)
    ? say({ kind: "failsMany", count: others.length + 1 })
    : say({ kind: "failedCheck", title: titleOf(check, say) });
}

/** A unit may hold a queue and a stack, whose checks have the same titles. */
export function titleOf({ id, title }: Result, say: Say): string {
  const isOfContainer = typeof title !== "string" && title.kind === "containerCheck";
  const owners = isOfContainer ? id.split(".").slice(1, -1) : [];
  return [...owners, say(title)].join(": ");
}

/** What follows a fault: the other checks that it fails, and those that it was not charged for. */
export function aftermathOf(diagnosis: Diagnosis, say: Say): string[] {
  const { others, spared } = diagnosis;
  const count = isWidespread(diagnosis) ? 0 : others.length;
  return [
    ...(count > 0 ? [say({ kind: "alsoFails", count })] : []),
    ...(spared > 0 ? [say({ kind: "chargedOnce", count: spared })] : []),
  ];
}

/** A fault that comes before any step, or fails many named checks, is about none in particular. */
function isWidespread({ check: { title }, fault, others }: Diagnosis): boolean {
  if (fault.cause.kind === "unrevealed" || others.length === 0) return false;
  const isExample = typeof title !== "string" && title.kind === "withInput";
  return fault.steps.length === 0 || (others.length >= FEW && !isExample);
}

/** The container of a fault, ready to be drawn in the student's language. */
export function storageOf({ fault: { storage } }: Diagnosis, say: Say): Storage | undefined {
  return isSlots(storage) ? { ...storage, caption: say({ kind: "slots", ...storage }) } : storage;
}

function lengthOf({ fault }: Failure): number {
  return fault.isEcho ? Infinity : fault.steps.length;
}
