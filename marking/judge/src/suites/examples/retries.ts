// A failed check is tried again with the lab's code in place of the student's other faulty code,
// so that a fault is charged once. Only what some other check still fails for is ever replaced, so
// the last check that a fault fails is never cleared.
import { partOf } from "../../model/lab.js";
import type { CallGraph } from "./call-graph.js";
import type { ExampleCheck } from "./checks.js";
import type { Examiner, Failure } from "./examiner.js";
import type { Definition, StandIns } from "./interpreter.js";
import type { Key } from "./key.js";

/** Some definitions. A class comes with each of its methods. */
type About = ReadonlySet<string>;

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

export async function afterRetries(
  failures: ReadonlyMap<AimedCheck, Failure>,
  examiner: Examiner,
  key: Key,
): Promise<Retried> {
  const { definitions } = key.prompt;
  const remaining = new Map<AimedCheck, FinalFailure>();
  const failing = new Map<About, Set<AimedCheck>>();
  for (const [check, failure] of failures) {
    remaining.set(check, { failure });
    if (check.about.size > 0)
      failing.set(check.about, (failing.get(check.about) ?? new Set()).add(check));
  }
  const firstOf = (about: About): AimedCheck => [...failing.get(about)!][0]!;

  /** Resolves to the failures of the retries, or to nothing if one passed. */
  async function retry(check: AimedCheck, choices: StandIns[]): Promise<Failure[] | undefined> {
    const retries = [];
    for (const standIns of choices) {
      const failure = await examiner.attempt(check, standIns);
      if (!failure) return undefined;
      retries.push(failure);
    }
    return retries;
  }

  let faulty = narrowest([...failing.keys()]);
  // Of two checks that would each clear the other, the narrower and earlier one stays failed.
  for (const [about, checks] of [...failing].reverse().sort(([a], [b]) => b.size - a.size)) {
    const suspects = faulty.flatMap((each) => [...each]).filter((name) => !about.has(name));
    const choices = choicesOf(suspects, [...about], definitions);
    for (const check of checks) {
      const failure = failures.get(check)!;
      let retries = await retry(check, choices);
      if (!retries) {
        await examiner.trace(failure);
        const callers = suspects.filter((name) =>
          hidesSubject(name, about, examiner.calls, key.traces.within),
        );
        const others = suspects.filter((name) => !callers.includes(name));
        if (callers.length > 0)
          retries = await retry(check, choicesOf(others, [...about, ...callers], definitions));
      }
      if (retries) remaining.set(check, { failure, needs: neededFile(failure, retries) });
      else remaining.delete(check);
    }
    for (const check of checks) if (!remaining.has(check)) checks.delete(check);
    if (checks.size === 0 && failing.delete(about)) faulty = narrowest([...failing.keys()]);
  }

  for (const [about, checks] of failing) {
    for (const part of new Set([...checks].map(({ id }) => partOf(id)))) {
      const inPart = (some: Iterable<AimedCheck>): AimedCheck[] =>
        [...some].filter(({ id }) => partOf(id) === part);
      const narrower = faulty
        .filter((other) => isNarrower(other, about))
        .flatMap((other) => inPart(failing.get(other)!).slice(0, 1));
      const replaced = narrower.flatMap((other) => [...other.about]);
      const kept = [...about].filter((name) => !replaced.includes(name));
      const choices = choicesOf(replaced, kept, definitions);
      for (const check of inPart(checks))
        if (!(await retry(check, choices)))
          remaining.set(check, { ...remaining.get(check)!, echoes: narrower[0] });
    }
  }

  const waiting = new Map<string, Retried["cleared"][number]>();
  for (const check of failures.keys()) {
    if (remaining.has(check)) continue;
    const called = faulty.filter((other) => examiner.calls.leadsTo(check.about, other));
    const waitsOn = (called.length > 0 ? called : faulty).map(firstOf);
    const name = waitsOn.map(({ id }) => id).join();
    if (!waiting.has(name)) waiting.set(name, { checks: [], waitsOn });
    waiting.get(name)!.checks.push(check);
  }
  return { remaining, cleared: [...waiting.values()] };
}

/** A check of many things says nothing against them while a check of one of them fails too. */
function narrowest(all: readonly About[]): About[] {
  return all.filter((about) => !all.some((other) => isNarrower(other, about)));
}

function isNarrower(about: About, than: About): boolean {
  return about.size < than.size && [...about].every((name) => than.has(name));
}

/**
 * Whether to replace a definition would spare what a check is about. That is so if the work's calls
 * it, unless the lab's does too and it does not call back.
 */
function hidesSubject(name: string, about: About, work: CallGraph, solution: CallGraph): boolean {
  return [...about].some(
    (subject) =>
      work.leadsTo([name], [subject]) &&
      (work.leadsTo([subject], [name]) || !solution.leadsTo([name], [subject])),
  );
}

/**
 * Whole classes are surest to work. Single methods keep the student's own helpers. And those that
 * use the solution's private fields may do more harm than good.
 */
function choicesOf(
  names: readonly string[],
  kept: readonly string[],
  definitions: readonly Definition[],
): StandIns[] {
  const classOf = (name: string): string => name.split(".")[0]!;
  if (names.length === 0) return [];
  const keptClasses = new Set(kept.map(classOf));
  const methods = definitions.filter(({ name }) => name.includes("."));
  const isKeptClass = (name: string): boolean => keptClasses.has(classOf(name));
  const isClass = (name: string): boolean => methods.some((each) => classOf(each.name) === name);
  const isPublic = (name: string): boolean =>
    !methods.some((each) => each.name === name && each.usesPrivate);

  const members = names.filter((name) => !isClass(name));
  const whole = [
    ...members.filter(isKeptClass),
    ...names.filter((name) => !isKeptClass(name)).map(classOf),
  ];
  const choices = [whole, members, whole.filter(isPublic)].map((choice) =>
    [...new Set(choice)].sort(),
  );
  const distinct = new Map(choices.map((choice) => [choice.join(), choice]));
  return [...distinct.values()]
    .filter(({ length }) => length > 0)
    .map((replaced) => ({ replaced, kept }));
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
