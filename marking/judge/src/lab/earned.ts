import type { Outcome } from "../model/outcome/outcome.js";

/**
 * Gives a test that fails only some of its cases the share of them that pass. One that a `starter`
 * passes too is left out of that count, so that doing nothing earns nothing.
 */
export function withEarned(outcome: Outcome, starters: readonly (Outcome | undefined)[]): Outcome {
  if (outcome.status !== "failed" || !outcome.cases) return outcome;
  const { cases, ...rest } = outcome;
  const isFree = (key: string): boolean =>
    starters.some(
      (each) => each?.status === "passed" || (each?.status === "failed" && each.cases?.get(key)),
    );
  const counted = [...cases].filter(([key, passes]) => !(passes && isFree(key)));
  return { ...rest, earned: counted.filter(([, passes]) => passes).length / counted.length };
}
