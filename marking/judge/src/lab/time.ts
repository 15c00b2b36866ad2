// The processor time that one example, run of a program or unit test gets.
import type { Settings } from "./settings.js";

const LEAST_SECONDS = 1;
const SOLUTION_SECONDS = 10;
export const OVER_SOLUTION = 20;
/** So that one endless loop does not cost its whole limit in every check. */
const SHARE_AFTER_A_HANG = 0.1;

export function solutionLimit({ seconds }: Settings): number {
  return seconds ?? SOLUTION_SECONDS;
}

/** `taken` is what the solution takes. `hasHung` says that the part has passed a limit already. */
export function workLimit({ seconds }: Settings, taken = 0, hasHung = false): number {
  const limit = seconds ?? Math.max(LEAST_SECONDS, OVER_SOLUTION * taken);
  if (!hasHung) return limit;
  return Math.min(limit, Math.max(SHARE_AFTER_A_HANG * limit, OVER_SOLUTION * taken));
}

/** What a handout records of the solution's time: nothing, unless it raises the limit. */
export function worthRecording(taken: number): number | undefined {
  return OVER_SOLUTION * taken > LEAST_SECONDS ? Number(taken.toPrecision(2)) : undefined;
}
