// The processor time that one example, run of a program or unit test gets.
import { TIME } from "../model/limits.js";
import type { Settings } from "./settings.js";

const { least, overSolution, ofSolution } = TIME.test;

export function solutionLimit({ seconds }: Settings): number {
  return seconds ?? ofSolution;
}

/** `taken` is what the solution takes. `hasHung` says that the part has passed a limit already. */
export function workLimit({ seconds }: Settings, taken = 0, hasHung = false): number {
  const limit = seconds ?? Math.max(least, overSolution * taken);
  if (!hasHung) return limit;
  return Math.min(limit, Math.max(TIME.shareAfterAHang.test * limit, overSolution * taken));
}

/** What a handout records of the solution's time: nothing, unless it raises the limit. */
export function worthRecording(taken: number): number | undefined {
  return overSolution * taken > least ? Number(taken.toPrecision(2)) : undefined;
}
