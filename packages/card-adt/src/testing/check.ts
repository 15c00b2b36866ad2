import type { Queue, Stack } from "../containers.js";
import { withReads, type Kind, type Script } from "./calls.js";
import { LAWS, type Law } from "./laws.js";
import { callText, runText, toCode, toShortForm } from "./notation.js";
import { findFailure, verdictText, type Factory, type Failure } from "./referee.js";
import { toRuns } from "./runs.js";
import { shrink } from "./shrink.js";

/** What every result says of its check. */
interface Heading {
  /** Stable between releases, as in `queue.wrap`. */
  readonly id: string;
  /** What the check asks for, in words. */
  readonly title: string;
}

/** A check that the container passed. */
export interface PassedCheck extends Heading {
  readonly status: "passed";
}

/** A check that the container failed, with the few calls that show it. */
export interface FailedCheck extends Heading {
  readonly status: "failed";
  /** What the factory was asked for. */
  readonly capacity: number;
  /**
   * One entry a call, as in `enqueue(1)`. The last one went wrong. A fault that shows only in a
   * long run has an entry for each loop instead, as in `enqueue(i) for i from 1 to 300`.
   */
  readonly steps: readonly string[];
  /** What the last call should have given, as text. */
  readonly expected: string;
  /** What it gave or threw, as text. */
  readonly actual: string;
  /** The same calls as JavaScript, ready to paste. */
  readonly code: string;
  /** The same calls as `trace` reads them, if it has a way to write them. */
  readonly replay: string | undefined;
}

/** The result of one check, as plain data. */
export type CheckResult = PassedCheck | FailedCheck;

type Evidence = Omit<FailedCheck, keyof PassedCheck>;

/** The id of every check, in the order that they run: the queue's, then the stack's. */
export const CHECK_IDS: readonly string[] = (["queue", "stack"] as const).flatMap((kind) =>
  lawsOf(kind).map((law) => idOf(kind, law)),
);

/** Checks a queue by its behaviour alone. `onResult` is given each result as soon as it is known. */
export function checkQueue(
  createQueue: (capacity: number) => Queue<unknown>,
  onResult?: (result: CheckResult) => void,
): CheckResult[] {
  return checkAll("queue", createQueue, onResult);
}

/** Checks a stack by its behaviour alone. `onResult` is given each result as soon as it is known. */
export function checkStack(
  createStack: (capacity: number) => Stack<unknown>,
  onResult?: (result: CheckResult) => void,
): CheckResult[] {
  return checkAll("stack", createStack, onResult);
}

function checkAll(
  kind: Kind,
  create: Factory,
  onResult?: (result: CheckResult) => void,
): CheckResult[] {
  return lawsOf(kind).map((law) => {
    const heading = { id: idOf(kind, law), title: law.title };
    const evidence = findEvidence(kind, create, law);
    const result: CheckResult = evidence
      ? { ...heading, status: "failed", ...evidence }
      : { ...heading, status: "passed" };
    onResult?.(result);
    return result;
  });
}

function findEvidence(kind: Kind, create: Factory, law: Law): Evidence | undefined {
  for (const script of law.scripts()) {
    // Reads find most faults soonest, but one that tidies up as it reads can also hide a fault.
    const failure =
      shortestFailure(kind, create, { ...script, calls: withReads(script.calls) }) ??
      shortestFailure(kind, create, script);
    if (failure) return describe(kind, failure, { isLong: false });
  }
  const failure = law.longScript && shortestFailure(kind, create, law.longScript());
  return failure && describe(kind, failure, { isLong: true });
}

function shortestFailure(kind: Kind, create: Factory, script: Script): Failure | undefined {
  const failure = findFailure(kind, create, script);
  return failure && shrink(failure, (calls) => findFailure(kind, create, { ...script, calls }));
}

function describe(kind: Kind, failure: Failure, { isLong }: { isLong: boolean }): Evidence {
  const { capacity, calls, verdict } = failure;
  const runs = toRuns(calls, isLong ? 2 : 1);
  return {
    capacity,
    steps: isLong
      ? runs.map((run) => runText(kind, run))
      : calls.map((call) => (call.onOther ? "other." : "") + callText(kind, call)),
    ...verdictText(verdict),
    code: toCode(kind, capacity, runs),
    replay: toShortForm(kind, runs),
  };
}

function lawsOf(kind: Kind): Law[] {
  return LAWS.filter(({ only = kind }) => only === kind);
}

function idOf(kind: Kind, law: Law): string {
  return `${kind}.${law.name}`;
}
