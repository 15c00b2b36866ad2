import { endOf, isInconclusive, type Ending } from "../../model/limits.js";
import { isLook, isPreparation } from "./calls.js";
import type { Answer, Dialect } from "./dialect.js";
import type { Driver, NotReady, Transcript } from "./driver.js";
import { withInsides } from "./insides.js";
import { referee, type Faults } from "./referee.js";
import type { ContainerScript } from "./scripts.js";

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
  for (const [script, transcript] of transcripts)
    runs.set(script, {
      ...faultsIn(script, transcript, dialect),
      script,
      driver,
      ending: transcript.ending,
    });
  return runs;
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
  if (!ending || !last || faults.fault?.deed !== last || !isInconclusive(ending)) return faults;
  const code = dialect.callText(container, calls[sent.length]!);
  return { slips: [], doubt: { kind: "inconclusive", code, end: endOf(ending) } };
}
