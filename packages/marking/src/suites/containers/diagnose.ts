import { isDeepStrictEqual } from "node:util";
import type { Storage } from "@tapete/card-adt/storage";
import type { Cause } from "../../outcome/cause.js";
import { failed, PASSED, review, type Fault, type Outcome } from "../../outcome/outcome.js";
import type { Driver, ScriptRunner, Transcript } from "../../process/scripts.js";
import { call, isRead, stepOf, type Call, type Kind } from "./calls.js";
import { findingsOf, type Charge } from "./charges.js";
import { isThrown, type Dialect, type Explain } from "./dialect.js";
import { stepsOf } from "./steps.js";
import type { Trial } from "./trials.js";

/** No picture of the storage helps with these. */
const UNWRITTEN = new Set<Cause["kind"]>([
  "notWritten",
  "missingName",
  "missingMethod",
  "missingExport",
  "notInInterface",
]);

export interface Examiner {
  readonly runner: ScriptRunner;
  readonly dialect: Dialect;
  readonly explain: Explain;
}

/** The calls that lead up to a deviation, run again with a look at the storage before the last. */
interface Rerun {
  readonly group: string;
  readonly steps: readonly string[];
  readonly calls: readonly Call[];
}

/** The outcome of each check of each container, by names such as `queue.wrap`. */
export async function diagnose(
  checks: Partial<Record<Kind, readonly string[]>>,
  trials: readonly Trial[],
  examiner: Examiner,
): Promise<Map<string, Outcome>> {
  const outcomes = new Map<string, Outcome>();
  const charges = new Map<string, Charge>();
  for (const [kind, names] of Object.entries(checks)) {
    const findingOn = findingsOf(trials.filter(({ script }) => script.kind === kind));
    for (const name of names) {
      const finding = findingOn(name);
      if (finding && "trial" in finding) charges.set(`${kind}.${name}`, finding);
      else outcomes.set(`${kind}.${name}`, finding === undefined ? PASSED : review(finding));
    }
  }

  for (const [driver, group] of byDriver(charges)) {
    const reruns = group.map(([name, charge]) => rerunsOf(name, charge));
    const heard = await examiner.runner.run(driver, reruns.flat());
    const transcripts = heard instanceof Map ? heard : new Map<Rerun, Transcript>();
    group.forEach(([name, charge], index) => {
      outcomes.set(name, failed(faultOf(charge, reruns[index]!, transcripts, examiner)));
    });
  }
  return outcomes;
}

function byDriver(charges: Map<string, Charge>): Map<Driver, [string, Charge][]> {
  const groups = new Map<Driver, [string, Charge][]>();
  for (const entry of charges) {
    const { driver } = entry[1].trial;
    groups.set(driver, [...(groups.get(driver) ?? []), entry]);
  }
  return groups;
}

/** First without the reads, which seldom matter, and then as it was. */
function rerunsOf(name: string, { trial, deviation }: Charge): [Rerun, Rerun] {
  const all = trial.script.calls.slice(0, deviation.at + 1);
  // A look inside is no call of the student's: the deviation belongs to the call before it.
  while (["storage", "heap"].includes(all.at(-1)!.action)) all.pop();
  const last = all.pop()!;
  const hangs =
    trial.transcript.ending?.cause !== "exit" && deviation.actual === trial.transcript.ending;
  const rerun = (before: Call[], group: string): Rerun => ({
    group,
    calls: [...before, last],
    steps: [...before, call("storage"), ...(hangs ? [] : [last])].map(stepOf),
  });
  const isNeeded = (each: Call): boolean => !isRead(each) && each.action !== "storage";
  return [rerun(all.filter(isNeeded), `${name} bare`), rerun(all, name)];
}

function faultOf(
  { trial, deviation }: Charge,
  [bare, whole]: readonly [Rerun, Rerun],
  transcripts: Map<Rerun, Transcript>,
  { dialect, explain }: Examiner,
): Fault {
  // The look at the storage, then the last call's answer if there was one.
  const endOf = (rerun: Rerun): unknown[] | undefined =>
    transcripts.get(rerun)?.answers.slice(rerun.calls.length - 1);
  const shown = endOf(bare)?.length && isDeepStrictEqual(endOf(bare), endOf(whole)) ? bare : whole;
  const { kind } = trial.script;
  const { action } = shown.calls.at(-1)!;
  const { cause, place } =
    "kind" in deviation.actual
      ? { cause: deviation.actual, place: undefined }
      : explain(deviation.actual);

  const seen = endOf(shown)?.[0];
  const isWorthDrawing = action !== "create" && !isThrown(seen) && !UNWRITTEN.has(cause.kind);
  return {
    steps: stepsOf(kind, shown.calls, dialect),
    expected: deviation.expected,
    cause,
    place,
    storage: deviation.storage ?? ((isWorthDrawing && (seen as Storage | null)) || undefined),
    symptom: place
      ? `line ${place.line}`
      : isThrown(deviation.actual)
        ? JSON.stringify(cause)
        : JSON.stringify([kind, action, deviation.expected, cause]).replace(/\d+[oceb]?/g, "#"),
  };
}
