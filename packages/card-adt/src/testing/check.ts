import type { Queue, Stack } from "../containers.js";
import { call, type Call, type Kind, type Script } from "./calls.js";
import { LAWS, type Law } from "./laws.js";
import { callText, toCode, toShortForm } from "./notation.js";
import { findFailure, verdictText, type Factory, type Failure } from "./referee.js";
import { shrink } from "./shrink.js";

/** What every result says of its check. */
interface Check {
  /** Stable between releases, as in `queue.wrap`. */
  readonly id: string;
  /** What the check asks for, in words. */
  readonly title: string;
}

/** A check that the container passed. */
export interface PassedCheck extends Check {
  readonly status: "passed";
}

/** A check that the container failed, with the few calls that show it. */
export interface FailedCheck extends Check {
  readonly status: "failed";
  /** What the factory was asked for. */
  readonly capacity: number;
  /** One entry a call, as in `enqueue(1)`. The last one went wrong. */
  readonly steps: readonly string[];
  /** What the last call should have given, as text. */
  readonly expected: string;
  /** What it gave or threw, as text. */
  readonly actual: string;
  /** The same calls as JavaScript, ready to paste. */
  readonly code: string;
  /** The same calls as `trace` reads them, unless they need a second container or an object. */
  readonly replay: string | undefined;
}

/** The result of one check, as plain data. */
export type CheckResult = PassedCheck | FailedCheck;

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
    const passed: PassedCheck = { id: idOf(kind, law), title: law.title, status: "passed" };
    const failure = firstFailure(kind, create, law);
    const result = failure ? describe(kind, passed, failure) : passed;
    onResult?.(result);
    return result;
  });
}

function firstFailure(kind: Kind, create: Factory, law: Law): Failure | undefined {
  for (const script of law.scripts()) {
    // Reads find most faults soonest, but one that tidies up as it reads can also hide a fault.
    const failure =
      findFailure(kind, create, withReads(script)) ?? findFailure(kind, create, script);
    if (failure) return shrink(failure, (calls) => findFailure(kind, create, { ...script, calls }));
  }
  return undefined;
}

function withReads({ capacity, calls }: Script): Script {
  const all: Call[] = [];
  for (const each of calls) {
    all.push(each, call("isEmpty", undefined, each.onOther), call("peek", undefined, each.onOther));
  }
  return { capacity, calls: all };
}

function describe(kind: Kind, check: Check, failure: Failure): FailedCheck {
  return {
    ...check,
    status: "failed",
    capacity: failure.capacity,
    steps: failure.calls.map((each) => (each.onOther ? "other." : "") + callText(kind, each)),
    ...verdictText(failure.verdict),
    code: toCode(kind, failure),
    replay: toShortForm(kind, failure.calls),
  };
}

function lawsOf(kind: Kind): Law[] {
  return LAWS.filter(({ only = kind }) => only === kind);
}

function idOf(kind: Kind, law: Law): string {
  return `${kind}.${law.name}`;
}
