// A failed check is tried again with the lab's code in place of the student's other faulty code,
// so that a fault is charged once. Only what some other check still fails for is ever replaced, so
// the last check that a fault fails is never cleared.
import { partOf } from "../../model/lab.js";
import type { ExampleCheck } from "./checks.js";
import type { Examiner, Failure } from "./examiner.js";
import type { Definition, StandIns } from "./interpreter.js";

/** A check, with the definitions that it is about. A class comes with each of its methods. */
export interface AimedCheck extends ExampleCheck {
  readonly about: ReadonlySet<string>;
}

export interface FinalFailure {
  readonly failure: Failure;
  /** A file of another part that cannot be used, and whose helpers this check may need. */
  readonly needs?: string | undefined;
  /** A narrower check that fails for the same fault. */
  readonly echoes?: AimedCheck | undefined;
}

/** Resolves to the checks that stay failed. */
export async function afterRetries(
  failures: ReadonlyMap<AimedCheck, Failure>,
  examiner: Examiner,
  definitions: readonly Definition[],
): Promise<Map<AimedCheck, FinalFailure>> {
  const remaining = new Map<AimedCheck, FinalFailure>(
    [...failures].map(([check, failure]) => [check, { failure }]),
  );
  /** Resolves to the failures of the retries, or to nothing if one passed. */
  async function retry(
    check: AimedCheck,
    replaced: string[],
    kept: string[],
  ): Promise<Failure[] | undefined> {
    const retries = [];
    for (const standIns of choicesOf(replaced, kept, definitions)) {
      const failure = await examiner.attempt(check, standIns);
      if (!failure) return undefined;
      retries.push(failure);
    }
    return retries;
  }

  // Of two checks that would each clear the other, the narrower and earlier one stays failed.
  const order = [...failures.keys()].reverse().sort((a, b) => b.about.size - a.about.size);
  for (const check of order.filter(({ about }) => about.size > 0)) {
    const suspects = narrowest([...remaining.keys()]).flatMap(({ about }) => [...about]);
    const retries = await retry(
      check,
      suspects.filter((name) => !check.about.has(name)),
      [...check.about],
    );
    const failure = failures.get(check)!;
    if (retries) remaining.set(check, { failure, needs: neededFile(failure, retries) });
    else remaining.delete(check);
  }

  for (const [check, entry] of remaining) {
    const narrower = narrowest([...remaining.keys()]).filter(
      (other) => partOf(other.id) === partOf(check.id) && isNarrower(other, check),
    );
    const replaced = narrower.flatMap(({ about }) => [...about]);
    const kept = [...check.about].filter((name) => !replaced.includes(name));
    if (!(await retry(check, replaced, kept)))
      remaining.set(check, { ...entry, echoes: narrower[0] });
  }
  return remaining;
}

/** A check of many things says nothing against them while a check of one of them fails too. */
function narrowest(checks: readonly AimedCheck[]): AimedCheck[] {
  return checks.filter((check) => !checks.some((other) => isNarrower(other, check)));
}

function isNarrower({ about }: AimedCheck, than: AimedCheck): boolean {
  return (
    about.size > 0 &&
    about.size < than.about.size &&
    [...about].every((name) => than.about.has(name))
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
  const isKeptClass = (name: string): boolean =>
    kept.some((each) => classOf(each) === classOf(name));
  const isClass = (name: string): boolean =>
    definitions.some((each) => each.name.startsWith(`${name}.`));
  const isPublic = (name: string): boolean =>
    !name.includes(".") || !definitions.some((each) => each.name === name && each.usesPrivate);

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
