import { isSlots, LONGEST_LAP, type Storage } from "@tapete/card-adt/storage";
import { endOf, isInconclusive, type Ending } from "../../model/limits.js";
import { call, isLook, isPreparation, stepOf } from "./calls.js";
import type { Answer, Dialect } from "./dialect.js";
import type { Driver, NotReady, Transcript } from "./driver.js";
import { withInsides } from "./insides.js";
import { referee, type Faults } from "./referee.js";
import { callsRound, scriptOf, type ContainerScript } from "./scripts.js";

/** One script, as one driver ran it. */
export interface Run extends Faults {
  readonly script: ContainerScript;
  readonly driver: Driver;
  /** How the driver ended, if the script ended it. */
  readonly ending: Ending | undefined;
}

export type Runs = Map<ContainerScript, Run>;

/** What stands among the answers for a look inside, which the referee passes over. */
const LOOKED: Answer = { cause: { kind: "gave", text: "" } };

/** Runs scripts and judges them. One that follows a crash or a hang in its check is not run. */
export async function runScripts(
  driver: Driver,
  scripts: readonly ContainerScript[],
  dialect: Dialect,
): Promise<Runs | NotReady> {
  const transcripts = await driver.run(scripts);
  if (!(transcripts instanceof Map)) return transcripts;
  const runs: Runs = new Map();
  for (const [script, transcript] of transcripts) {
    const faults = faultsIn(script, transcript, dialect);
    const run = { ...faults, script, driver, ending: transcript.ending };
    runs.set(script, run);
    const lap = script.lap && !run.fault && longerLap(script, transcript);
    if (!lap) continue;
    const longer = scriptOf({ ...script, lap }, callsRound(lap, dialect));
    const more = await runScripts(driver, [longer], dialect);
    // The longer run settles what this one left in doubt.
    if (more instanceof Map)
      runs.set(script, { ...run, doubt: undefined }).set(longer, more.get(longer)!);
  }
  return runs;
}

/** The length of the array that a script saw, if it is too long for that script to go round. */
function longerLap(
  { lap = Infinity, steps }: ContainerScript,
  { answers }: Transcript,
): number | undefined {
  const seen = answers[steps.indexOf(stepOf(call("storage")))] as Storage | null | undefined;
  return isSlots(seen) && seen.length > lap && seen.length <= LONGEST_LAP ? seen.length : undefined;
}

function faultsIn(script: ContainerScript, transcript: Transcript, dialect: Dialect): Faults {
  const { container, calls, steps } = script;
  const { ending } = transcript;
  const sent = transcript.answers
    .filter((_, at) => !isPreparation(steps[at] ?? ""))
    .slice(0, calls.length);
  const answers = sent.map((each, at) =>
    isLook(calls[at]!) ? LOOKED : dialect.answerOf(container, calls[at]!.action, each),
  );
  const last =
    ending && sent.length < calls.length ? { ...dialect.explain(ending), broke: true } : undefined;
  const faults = withInsides(referee(script, answers, last, dialect), script, sent, dialect);
  if (!ending || !last || faults.fault?.behaviour !== last || !isInconclusive(ending))
    return faults;
  const code = dialect.callText(container, calls[sent.length]!);
  return { slips: [], doubt: { kind: "inconclusive", code, end: endOf(ending) } };
}
