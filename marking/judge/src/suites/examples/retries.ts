// A failed check is tried again with the lab's code in place of the student's other faulty code,
// so that a fault is charged once. Only what some other check still fails for is ever replaced, so
// the last check that a fault fails is never cleared.
import { partOf } from "../../model/lab.js";
import type { CallGraph } from "./call-graph.js";
import type { ExampleCheck } from "./checks.js";
import type { Examiner, Failure } from "./examiner.js";
import type { Definition } from "./interpreter.js";
import { choicesOf, hidesSubject, isNarrower, narrowest, type About } from "./replacements.js";

export interface AimedCheck extends ExampleCheck {
  /** Checks that are about the same things share one set. */
  readonly about: About;
}

export interface FinalFailure {
  readonly failure: Failure;
  /** A file of another part that cannot be used, and whose helpers this check may need. */
  readonly needs?: string | undefined;
  /** A narrower check that fails for the same fault. */
  readonly echoes?: AimedCheck | undefined;
}

export interface Retried {
  readonly remaining: ReadonlyMap<AimedCheck, FinalFailure>;
  /** The checks that passed only in a retry, with the failed ones whose faults they wait on. */
  readonly cleared: readonly { checks: AimedCheck[]; waitsOn: AimedCheck[] }[];
}

/** What retries need to know of one student's work, and of the solution. */
export interface Trials {
  readonly work: Pick<Examiner, "attempt" | "trace" | "calls">;
  readonly definitions: readonly Definition[];
  readonly solutionCalls: CallGraph;
}

export async function afterRetries(
  failures: ReadonlyMap<AimedCheck, Failure>,
  trials: Trials,
): Promise<Retried> {
  const remaining = await withEchoes(await uncleared(failures, trials), trials);
  const cleared = [...failures.keys()].filter((check) => !remaining.has(check));
  return { remaining, cleared: waitsOf(cleared, [...remaining.keys()], trials.work.calls) };
}

/** The checks that fail even with the lab's code in place of what other checks find faulty. */
async function uncleared(
  failures: ReadonlyMap<AimedCheck, Failure>,
  trials: Trials,
): Promise<Retried["remaining"]> {
  const remaining = new Map<AimedCheck, FinalFailure>(
    [...failures].map(([check, failure]) => [check, { failure }]),
  );
  const failing = byAbout(failures.keys());
  let faulty = narrowest([...failing.keys()]);
  // Of two checks that would each clear the other, the narrower and earlier one stays failed.
  for (const [about, checks] of [...failing].reverse().sort(([a], [b]) => b.size - a.size)) {
    const suspects = faulty.flatMap((each) => [...each]).filter((name) => !about.has(name));
    for (const check of checks) {
      const failure = failures.get(check)!;
      const retries = await fairRetries(check, failure, suspects, trials);
      if (retries) remaining.set(check, { failure, needs: neededFile(failure, retries) });
      else remaining.delete(check);
    }
    if (checks.some((check) => remaining.has(check))) continue;
    failing.delete(about);
    faulty = narrowest([...failing.keys()]);
  }
  return remaining;
}

/** A retry that passes is made again without the replacements that would spare the check's subject. */
async function fairRetries(
  check: AimedCheck,
  failure: Failure,
  suspects: readonly string[],
  trials: Trials,
): Promise<Failure[] | undefined> {
  const { work, solutionCalls } = trials;
  const retries = await retried(check, suspects, [...check.about], trials);
  if (retries) return retries;
  await work.trace(failure);
  const callers = suspects.filter((name) =>
    hidesSubject(name, check.about, work.calls, solutionCalls),
  );
  if (callers.length === 0) return undefined;
  const others = suspects.filter((name) => !callers.includes(name));
  return retried(check, others, [...check.about, ...callers], trials);
}

/** A check of many things echoes a narrower one of its part, if that one's fault is all that fails it. */
async function withEchoes(
  failures: Retried["remaining"],
  trials: Trials,
): Promise<Retried["remaining"]> {
  const failing = byAbout(failures.keys());
  const faulty = narrowest([...failing.keys()]);
  const final = new Map(failures);
  for (const [check, failure] of failures) {
    const narrower = faulty
      .filter((other) => isNarrower(other, check.about))
      .flatMap(
        (other) => failing.get(other)!.find(({ id }) => partOf(id) === partOf(check.id)) ?? [],
      );
    const replaced = narrower.flatMap((other) => [...other.about]);
    const kept = [...check.about].filter((name) => !replaced.includes(name));
    if (!(await retried(check, replaced, kept, trials)))
      final.set(check, { ...failure, echoes: narrower[0] });
  }
  return final;
}

/** Groups the checks that were cleared by the faults that they call or, if none, by all. */
function waitsOf(
  cleared: readonly AimedCheck[],
  remaining: readonly AimedCheck[],
  calls: CallGraph,
): Retried["cleared"] {
  const failing = byAbout(remaining);
  const faulty = narrowest([...failing.keys()]);
  const groups = new Map<string, Retried["cleared"][number]>();
  for (const check of cleared) {
    const called = faulty.filter((other) => calls.leadsTo(check.about, other));
    const waitsOn = (called.length > 0 ? called : faulty).map((about) => failing.get(about)![0]!);
    const name = waitsOn.map(({ id }) => id).join();
    if (!groups.has(name)) groups.set(name, { checks: [], waitsOn });
    groups.get(name)!.checks.push(check);
  }
  return [...groups.values()];
}

/** Resolves to the failure of each way to replace some definitions, or to nothing if one passes. */
async function retried(
  check: AimedCheck,
  replaced: readonly string[],
  kept: readonly string[],
  { work, definitions }: Trials,
): Promise<Failure[] | undefined> {
  const failures = [];
  for (const standIns of choicesOf(replaced, kept, definitions)) {
    const failure = await work.attempt(check, standIns);
    if (!failure) return undefined;
    failures.push(failure);
  }
  return failures;
}

function byAbout(checks: Iterable<AimedCheck>): Map<About, AimedCheck[]> {
  const groups = new Map<About, AimedCheck[]>();
  for (const check of checks) {
    if (check.about.size > 0 && !groups.has(check.about)) groups.set(check.about, []);
    groups.get(check.about)?.push(check);
  }
  return groups;
}

/** On the lab's module, a line of the student's lacked a name, which their own module may well have. */
function neededFile({ answer }: Failure, retries: readonly Failure[]): string | undefined {
  const lacksName = ({ answer: retried }: Failure): boolean =>
    retried.kind === "raised" &&
    !retried.unusable &&
    retried.outcome.status === "failed" &&
    retried.outcome.fault.cause.kind === "missingName" &&
    retried.outcome.fault.place !== undefined;
  return answer.kind === "raised" && retries.some(lacksName) ? answer.unusable : undefined;
}
