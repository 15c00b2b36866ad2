import type { ContainerScript, Kind } from "../../suites/containers/calls.js";
import { diagnose } from "../../suites/containers/diagnose.js";
import { isThrown, type Explain } from "../../suites/containers/dialect.js";
import { scriptsOf } from "../../suites/containers/laws.js";
import type { Slip } from "../../suites/containers/referee.js";
import { runTrials, type Trial, type Trials } from "../../suites/containers/trials.js";
import type { Source } from "../../hand-in/hand-in.js";
import { endOf } from "../../outcome/cause.js";
import type { Note } from "../../outcome/note.js";
import { failed, review, unusable, type Outcomes } from "../../outcome/outcome.js";
import { isInconclusive } from "../../process/run.js";
import { ScriptRunner } from "../../process/scripts.js";
import { PASCAL, routineOf } from "./dialect.js";
import type { Files } from "./fpc.js";
import { isRangeError } from "./run-time-errors.js";
import { withoutInitialisation } from "./source-text.js";
import { buildUnit, driverOf, lackOf, type FLAVOURS, type UnitName } from "./unit-driver.js";
import type { PascalWork } from "./work.js";

export interface Unit {
  readonly name: UnitName;
  readonly checks: Record<Kind, readonly string[]>;
}

type Rerun = (flavour: keyof typeof FLAVOURS, scripts: ContainerScript[]) => Promise<Trials>;

const scriptsByUnit: Partial<Record<UnitName, ContainerScript[]>> = {};

/** Judges a unit's stack and queue. A correct one is built once, and a faulty one up to thrice. */
export async function judgeUnit(
  work: PascalWork,
  { name, checks }: Unit,
  source: Source,
  notes: Note[],
): Promise<Outcomes> {
  const scripts = (scriptsByUnit[name] ??= (["stack", "queue"] as const).flatMap((kind) =>
    scriptsOf(kind, checks[kind], PASCAL),
  ));
  const file = `${name.toLowerCase()}.pas`;
  const runner = new ScriptRunner();

  let changed: Files | undefined;
  let build = await buildUnit(work, name, "strict");
  if (!build.program) return () => work.notCompiled(source, build);
  let strict = await runTrials(runner, driverOf(build), scripts, PASCAL);
  if (!(strict instanceof Map)) {
    changed = new Map([[file, withoutInitialisation(source.compilable)]]);
    build = await buildUnit(work, name, "strict", changed);
    if (build.program) strict = await runTrials(runner, driverOf(build), scripts, PASCAL);
    if (strict instanceof Map) notes.push({ kind: "lastBlockLeftOut", path: source.path });
  }
  if (!(strict instanceof Map)) {
    const { ending } = strict;
    const { cause, place } = work.crash(ending);
    if (isInconclusive(ending))
      return () => review({ kind: "inconclusiveLoad", path: source.path, end: endOf(ending) });
    return () => unusable({ kind: "toLoad", file: source.path }, cause, place);
  }

  const rerun: Rerun = async (flavour, some) => {
    const other = some.length > 0 ? await buildUnit(work, name, flavour, changed) : undefined;
    const trials = other?.program && (await runTrials(runner, driverOf(other), some, PASCAL));
    return trials instanceof Map ? trials : new Map();
  };
  const trials = await forgivingUnset(
    await forgivingRanges(strict, scripts, rerun),
    scripts,
    rerun,
  );
  showRangeErrors(trials, strict);
  const explain: Explain = (what) => (isThrown(what) ? { cause: what.threw } : work.crash(what));
  const named = [...trials.values()].map((trial) => withLackNamed(trial, name, source));
  const outcomes = await diagnose(checks, named, { runner, dialect: PASCAL, explain });

  const warnings = work.warningsOf(build, file);
  return (check) => {
    const outcome = outcomes.get(check)!;
    return outcome.status === "failed" ? failed({ ...outcome.fault, warnings }) : outcome;
  };
}

/** A script that met a range error is judged unchecked. If it then works, that is only a slip. */
async function forgivingRanges(
  strict: Trials,
  all: ContainerScript[],
  rerun: Rerun,
): Promise<Trials> {
  const stopped = [...strict.values()].filter(({ transcript }) => isRangeError(transcript.ending));
  const unchecked = await rerun("unchecked", withTheirUnrun(stopped, all, strict));
  const trials = new Map([...strict, ...unchecked]);
  for (const { script, fault } of stopped) {
    const trial = unchecked.get(script);
    if (!trial || !fault) continue;
    const slip: Slip = {
      ...fault,
      expected: { kind: "toStayInRange" },
      check: "range",
      isSymptom: false,
    };
    trials.set(script, { ...trial, slips: [...trial.slips, slip] });
  }
  return trials;
}

/** A script that failed is tried with all that was never set reading as False. If it then works, the same. */
async function forgivingUnset(
  before: Trials,
  all: ContainerScript[],
  rerun: Rerun,
): Promise<Trials> {
  const faulty = [...before.values()].filter(
    ({ fault, transcript: { ending } }) =>
      fault && (ending === undefined || ending.cause === "exit"),
  );
  const trials = new Map(before);
  for (const [script, zeroed] of await rerun("zeroed", withTheirUnrun(faulty, all, before))) {
    const earlier = before.get(script);
    if (earlier?.fault && !zeroed.fault) {
      const shown = earlier.slips.find(
        ({ actual }) => "kind" in actual && actual.kind === "neverSet",
      ) ?? {
        ...earlier.fault,
        expected: { kind: "despiteUnset", expected: earlier.fault.expected } as const,
      };
      const slip: Slip = { ...shown, check: "results", isSymptom: false };
      trials.set(script, {
        ...earlier,
        fault: undefined,
        doubt: zeroed.doubt,
        slips: [slip, ...zeroed.slips],
      });
    } else if (!earlier || (zeroed.fault?.at ?? 0) > (earlier.fault?.at ?? 0))
      trials.set(script, zeroed);
  }
  return trials;
}

/** A range error on the way to a fault says more, with its line, unless ordinary use has one too. */
function showRangeErrors(trials: Trials, strict: Trials): void {
  const stopped = [...strict.values()].filter(({ transcript }) => isRangeError(transcript.ending));
  for (const trial of stopped) {
    const { kind } = trial.script;
    const isUsual = stopped.some(
      ({ script }) =>
        script.kind === kind && !script.unlessFailed && ["order", "empty"].includes(script.law),
    );
    if (isUsual) continue;
    // The strict run went no further in this check, so its one error stands for all of its faults.
    const faulty = [...trials.values()].filter(
      ({ script, fault }) => fault && script.group === trial.script.group,
    );
    for (const { script } of faulty)
      trials.set(script, {
        ...trial,
        script: { ...trial.script, unlessFailed: script.unlessFailed },
      });
  }
}

/** The scripts of some trials, and those of the same checks that a crash kept from running. */
function withTheirUnrun(
  some: readonly Trial[],
  all: ContainerScript[],
  run: Trials,
): ContainerScript[] {
  const scripts = new Set(some.map(({ script }) => script));
  const groups = new Set(some.map(({ script }) => script.group));
  return all.filter(
    (script) => scripts.has(script) || (groups.has(script.group) && !run.has(script)),
  );
}

/** The driver says only that it lacks a routine. */
function withLackNamed(trial: Trial, unit: UnitName, source: Source): Trial {
  const { kind, calls } = trial.script;
  const named = <T extends Trial["fault"]>(deviation: T): T => {
    if (!deviation || !isThrown(deviation.actual)) return deviation;
    const routine = routineOf(kind, calls[deviation.at]!.action);
    return { ...deviation, actual: { threw: lackOf(unit, source.compilable, routine) } };
  };
  const lacks = [trial.fault, trial.slips.find(({ actual }) => isThrown(actual))].some((each) =>
    isThrown(each?.actual),
  );
  if (!lacks) return trial;
  // Only the first slip of each kind can ever be shown.
  const slips = trial.slips.filter(
    (slip, at, all) => all.findIndex(({ check }) => check === slip.check) === at,
  );
  return { ...trial, fault: named(trial.fault), slips: slips.map(named) };
}
