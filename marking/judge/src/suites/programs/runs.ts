// Runs the work's program on the cases of a part, and judges them.
import type { Settings } from "../../lab/settings.js";
import { workLimit } from "../../lab/time.js";
import type { ProgramPart, Verdict } from "./part.js";
import { isBorneOut, type Runner } from "./repeats.js";
import type { Trial } from "./trial.js";
import type { ProgramWork, Ran } from "./work.js";

/** Output past ten times the solution's, and this much more, is a flood. */
const [TIMES_SOLUTION, SPARE_BYTES] = [10, 20_000];
/** Work that breaks down mostly does so in a check's first few cases, and then the rest are not run. */
const FIRST_RUNS = 3;

export type Judging = (
  part: ProgramPart,
  work: ProgramWork,
  settings: Settings,
) => Promise<Map<Trial, Verdict>>;

/** By the quickest runs that the language has. */
export const firstVerdicts: Judging = async (part, work, settings) =>
  part.verdictsOn(await runsOf(part, runnerOf(part, work, settings), false));

/** The same, if a sample of the runs is borne out. If not, every run gets a process of its own. */
export const confirmedVerdicts: Judging = async (part, work, settings) => {
  const runs = await runsOf(part, runnerOf(part, work, settings), false);
  const verdicts = part.verdictsOn(runs);
  const sample = sampleOf(part, verdicts, work.isSlowToStart === true);
  if (await isBorneOut(runs, sample, runnerOf(part, work, settings))) return verdicts;
  return part.verdictsOn(await runsOf(part, runnerOf(part, work, settings), true));
};

/** Each check's first failure, and one run that does not fail: one with a slip, or else the last. */
function sampleOf(
  { checks }: ProgramPart,
  verdicts: ReadonlyMap<Trial, Verdict>,
  isSlowToStart: boolean,
): Trial[] {
  const fails = (trial: Trial): boolean => verdicts.get(trial)?.outcome.status === "failed";
  const failures = checks.flatMap(({ trials }) => trials.find(fails) ?? []);
  if (isSlowToStart) return failures.slice(0, 1);
  const others = [...verdicts.keys()].filter((trial) => !fails(trial));
  const other = others.find((trial) => verdicts.get(trial)!.slip) ?? others.at(-1);
  return other ? [...failures, other] : failures;
}

async function runsOf(
  { checks }: ProgramPart,
  run: Runner<Trial>,
  isAlone: boolean,
): Promise<Map<Trial, Ran>> {
  const runs = new Map<Trial, Ran>();
  for (const { trials } of checks) {
    const first = await run(trials.slice(0, FIRST_RUNS), isAlone);
    const goesOn =
      trials.length > FIRST_RUNS &&
      [...first.values()].every((ran) => ran.kind === "ran" && !ran.crash);
    const rest = goesOn ? await run(trials.slice(FIRST_RUNS), isAlone) : [];
    for (const [trial, ran] of [...first, ...rest]) runs.set(trial, ran);
  }
  return runs;
}

/** It waits in full only for the first run that hangs. */
function runnerOf({ name }: ProgramPart, work: ProgramWork, settings: Settings): Runner<Trial> {
  let hasHung = false;
  return async (trials, isAlone) => {
    const runs = trials.map(({ input, args, model }) => ({
      ...{ input, args, isAlone },
      mostOutput: TIMES_SOLUTION * model.prompted.length + SPARE_BYTES,
      seconds: workLimit(settings, model.seconds, hasHung),
    }));
    const answers = await work.runProgram(name, runs);
    hasHung ||= answers.some((ran) => ran.kind === "ended" && ran.end.cause === "hang");
    return new Map(answers.map((ran, at) => [trials[at]!, ran]));
  };
}
