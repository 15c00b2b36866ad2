// What the framework's verdicts come to, for one test and for a check of several.
import { failed, PASSED, type Outcome, type Place } from "../../model/outcome/outcome.js";
import type { Cause } from "../../model/outcome/cause.js";
import type { Test } from "./checks.js";
import type { Unit, UnitVerdict } from "./work.js";

export interface Judged {
  readonly outcome: Outcome;
  /** Whether each of its subtests that counts passed, by its place. */
  readonly subtests?: ReadonlyMap<number, boolean>;
}

/** A subtest that is skipped on the solution is left out, whatever it does on the work. */
export function judgedBy(
  verdict: UnitVerdict | undefined,
  { subtests: onSolution = [] }: Test,
  unit: Unit | undefined,
): Judged {
  const own = verdict?.subtests ?? [];
  const counts = (at: number): boolean => onSolution[at] !== "skipped";
  const passes =
    own.length > 0 && verdict?.status !== "skipped"
      ? own.every((status, at) => status === "passed" || !counts(at))
      : verdict?.status === "passed";
  const places = [...Array(Math.max(own.length, onSolution.length)).keys()].filter(counts);
  const subtests = new Map(places.map((at) => [at, passes || own[at] === "passed"]));
  if (passes) return { outcome: PASSED, subtests };
  const outcome =
    verdict?.status === "failed" ? verdict.outcome : unfinished(unit, { kind: "notRun" });
  return { outcome, subtests };
}

export function unfinished(unit: Unit | undefined, cause: Cause, place?: Place): Outcome {
  const steps = unit?.lines() ?? [];
  return failed({ steps, expected: { kind: "toPass" }, cause, place, symptom: cause.kind });
}

/**
 * The outcome of a check, from those of its tests by their keys. If it has parameters or subtests,
 * a failure lists its cases, and a doubt about any of them leaves its share in doubt.
 */
export function outcomeOfCheck(
  tests: readonly (readonly [key: string, judged: Judged])[],
  hasParameters: boolean,
): Outcome {
  const outcomes = tests.map(([, { outcome }]) => outcome);
  const first = outcomes.find(({ status }) => status !== "passed") ?? PASSED;
  const hasCases = hasParameters || tests.some(([, { subtests }]) => subtests?.size);
  if (first.status !== "failed" || !hasCases) return first;
  const cases = tests.flatMap(([key, { outcome, subtests = new Map<number, boolean>() }]) => {
    const own = [...subtests].map(([at, passes]) => [`${key} ${at}`, passes] as const);
    const passes = outcome.status === "passed";
    return own.length > 0 && (passes || own.some(([, each]) => !each))
      ? own
      : [...own, [key, passes] as const];
  });
  return outcomes.find(({ status }) => status === "review") ?? { ...first, cases: new Map(cases) };
}
