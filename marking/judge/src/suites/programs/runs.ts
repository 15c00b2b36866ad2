// Runs the work's program on the cases of a part, and judges them.
import type { Settings } from "../../lab/settings.js";
import { workLimit } from "../../lab/time.js";
import type { ProgramPart, TrialCheck, Verdict } from "./part.js";
import { isBorneOut, type Runner } from "./repeats.js";
import type { Trial } from "./trial.js";
import type { ProgramWork, Ran } from "./work.js";

/** Output past ten times the solution's, and this much more, is a flood. */
const [TIMES_SOLUTION, SPARE_BYTES] = [10, 20_000];
/** Work that breaks down mostly does so in a check's first few cases, and then the rest are not run. */
const FIRST_RUNS = 3;

export type Judging = (
  parts: readonly ProgramPart[],
  work: ProgramWork,
  settings: Settings,
) => Promise<Map<Trial, Verdict>>;

/** By the quickest runs that the language has. */
export const firstVerdicts: Judging = async (parts, work, settings) => {
  const first = await firstRuns(parts, work, settings);
  return new Map(first.flatMap(([part, runs]) => [...part.verdictsOn(runs)]));
};

/** The same, if a sample of a part's runs is borne out. If not, each gets a process of its own. */
export const confirmedVerdicts: Judging = async (parts, work, settings) => {
  const confirmed: [Trial, Verdict][] = [];
  // A run that is alone ends the process that the others share, so those come first.
  for (const [part, runs] of await firstRuns(parts, work, settings)) {
    let verdicts = part.verdictsOn(runs);
    const sample = sampleOf(part, verdicts, work.isSlowToStart === true);
    if (!(await isBorneOut(runs, sample, runnerOf(part, work, settings))))
      verdicts = part.verdictsOn(await runsOf(part, runnerOf(part, work, settings), true));
    confirmed.push(...verdicts);
  }
  return new Map(confirmed);
};

async function firstRuns(
  parts: readonly ProgramPart[],
  work: ProgramWork,
  settings: Settings,
): Promise<[ProgramPart, Map<Trial, Ran>][]> {
  const runs: [ProgramPart, Map<Trial, Ran>][] = [];
  for (const part of parts)
    runs.push([part, await runsOf(part, runnerOf(part, work, settings), false)]);
  return runs;
}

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
  async function runAll(trials: readonly Trial[]): Promise<void> {
    for (const [trial, ran] of await run(trials, isAlone)) runs.set(trial, ran);
  }
  // The runs stop at one that does not finish, and are taken up again from the next check.
  for (const [at, { trials }] of checks.entries())
    if (!runs.has(trials[0]!)) await runAll(checks.slice(at).flatMap(firstTrialsOf));
  for (const check of checks.filter(({ trials }) => trials.length > FIRST_RUNS))
    if (firstTrialsOf(check).every((trial) => isSound(runs.get(trial))))
      await runAll(check.trials.slice(FIRST_RUNS));
  return runs;
}

function firstTrialsOf({ trials }: TrialCheck): Trial[] {
  return trials.slice(0, FIRST_RUNS);
}

function isSound(ran: Ran | undefined): boolean {
  return ran?.kind === "ran" && !ran.crash;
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
