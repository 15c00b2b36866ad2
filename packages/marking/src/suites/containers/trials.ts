import { endOf } from "../../outcome/cause.js";
import type { Driver, NotReady, ScriptRunner, Transcript } from "../../process/scripts.js";
import { isInconclusive } from "../../process/run.js";
import type { ContainerScript } from "./calls.js";
import type { Dialect } from "./dialect.js";
import { withInsides } from "./insides.js";
import { referee, type Verdict } from "./referee.js";

/** One script, as one driver ran it. */
export interface Trial extends Verdict {
  readonly script: ContainerScript;
  readonly driver: Driver;
  readonly transcript: Transcript;
}

export type Trials = Map<ContainerScript, Trial>;

/** Runs scripts and judges them. One that follows a crash or a hang in its check has no trial. */
export async function runTrials(
  runner: ScriptRunner,
  driver: Driver,
  scripts: readonly ContainerScript[],
  dialect: Dialect,
): Promise<Trials | NotReady> {
  const transcripts = await runner.run(driver, scripts);
  if (!(transcripts instanceof Map)) return transcripts;
  const trials: Trials = new Map();
  for (const [script, transcript] of transcripts) {
    const { answers, ending } = transcript;
    let verdict = withInsides(referee(script, transcript, dialect), script, answers, dialect);
    if (ending && verdict.fault?.actual === ending && isInconclusive(ending)) {
      const call = dialect.callText(script.kind, script.calls[answers.length]!, 0);
      verdict = { slips: [], doubt: { kind: "inconclusive", code: call, end: endOf(ending) } };
    }
    trials.set(script, { ...verdict, script, driver, transcript });
  }
  return trials;
}
