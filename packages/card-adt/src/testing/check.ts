import type { Queue, Stack } from "../containers.js";
import { withReads, type Kind, type Script } from "./calls.js";
import { callText, runText, toCode, toShortForm } from "./notation.js";
import { findFailure, answerText, type Factory, type Failure } from "./referee.js";
import { toRuns } from "./runs.js";
import { shrink } from "./shrink.js";
import { CHECKS, STRICT, type Check } from "./strict.js";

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
  checksOf(kind).map((check) => idOf(kind, check)),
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
  return checksOf(kind).map((check) => {
    const heading = { id: idOf(kind, check), title: check.title };
    const evidence = findEvidence(kind, create, check);
    const result: CheckResult = evidence
      ? { ...heading, status: "failed", ...evidence }
      : { ...heading, status: "passed" };
    onResult?.(result);
    return result;
  });
}

function findEvidence(kind: Kind, create: Factory, check: Check): Evidence | undefined {
  for (const script of check.scripts(STRICT, kind)) {
    // Reads find most faults soonest, but one that tidies up as it reads can also hide a fault.
    const failure =
      shortestFailure(kind, create, { ...script, calls: withReads(script.calls) }) ??
      shortestFailure(kind, create, script);
    if (failure) return describe(kind, failure, { isLong: false });
  }
  const failure = check.longScript && shortestFailure(kind, create, check.longScript());
  return failure && describe(kind, failure, { isLong: true });
}

function shortestFailure(kind: Kind, create: Factory, script: Script): Failure | undefined {
  const failure = findFailure(kind, create, script);
  if (!failure) return undefined;
  const shrinking = shrink(failure);
  let step = shrinking.next();
  while (!step.done) {
    let found: Failure | undefined;
    for (const calls of step.value) {
      found = findFailure(kind, create, { ...script, calls });
      if (found) break;
    }
    step = shrinking.next(found);
  }
  return step.value;
}

function describe(kind: Kind, failure: Failure, { isLong }: { isLong: boolean }): Evidence {
  const { capacity, calls, answer } = failure;
  const runs = toRuns(calls, isLong ? 2 : 1);
  return {
    capacity,
    steps: isLong
      ? runs.map((run) => runText(kind, run))
      : calls.map((call) => (call.onOther ? "other." : "") + callText(kind, call)),
    ...answerText(answer),
    code: toCode(kind, capacity, runs),
    replay: toShortForm(kind, runs),
  };
}

function checksOf(kind: Kind): Check[] {
  return CHECKS.filter(({ only = kind }) => only === kind);
}

function idOf(kind: Kind, check: Check): string {
  return `${kind}.${check.name}`;
}
