// Runs a unit's scripts. A correct unit is built once, and a faulty one up to thrice.
import { Source } from "../../hand-in/hand-in.js";
import { failed, type Outcome } from "../../outcome/outcome.js";
import { ScriptRunner } from "../../process/scripts.js";
import type { Bench } from "../../suites/containers/dialect.js";
import type { WrongAnswer } from "../../suites/containers/referee.js";
import { runScripts, type Run, type Runs } from "../../suites/containers/runs.js";
import type { ContainerScript } from "../../suites/containers/scripts.js";
import type { Builder } from "./builder.js";
import { dialectOf } from "./dialect.js";
import type { Files } from "./fpc.js";
import { fileOf } from "./lab.js";
import { isRangeError } from "./run-time-errors.js";
import { buildUnit, driverOf, type FLAVOURS } from "./unit-driver.js";

type Rerun = (flavour: keyof typeof FLAVOURS, scripts: ContainerScript[]) => Promise<Runs>;

export async function benchOf(
  builder: Builder,
  unit: string,
  scripts: ContainerScript[],
): Promise<Bench | Outcome> {
  const source = builder.handedIn(unit)!;
  if (!(source instanceof Source)) return source;
  const dialect = dialectOf(builder, source);
  const runner = new ScriptRunner();

  let changed: Files | undefined;
  let build = await buildUnit(builder, unit, "strict");
  if (!build.program) return builder.notCompiled(source, build);
  let strict = await runScripts(runner, driverOf(build), scripts, dialect);
  if (!(strict instanceof Map)) {
    changed = builder.withoutLastBlocks([unit]);
    build = await buildUnit(builder, unit, "strict", changed);
    if (build.program) strict = await runScripts(runner, driverOf(build), scripts, dialect);
    if (!(strict instanceof Map)) return builder.notLoaded(source, strict.ending);
    builder.quietened.add(source);
  }

  const rerun: Rerun = async (flavour, some) => {
    const other = some.length > 0 ? await buildUnit(builder, unit, flavour, changed) : undefined;
    const runs = other?.program && (await runScripts(runner, driverOf(other), some, dialect));
    return runs instanceof Map ? runs : new Map();
  };
  const runs = await forgivingUnset(await forgivingRanges(strict, scripts, rerun), scripts, rerun);
  showRangeErrors(runs, strict);
  const warnings = builder.warningsOf(build, fileOf(unit));
  return {
    dialect,
    runner,
    runs: [...runs.values()],
    outcomeOf: (fault) => failed({ ...fault, warnings }),
  };
}

/** A script that met a range error is judged unchecked. If it then works, that is only a slip. */
async function forgivingRanges(strict: Runs, all: ContainerScript[], rerun: Rerun): Promise<Runs> {
  const stopped = [...strict.values()].filter(({ ending }) => isRangeError(ending));
  const unchecked = await rerun("unchecked", withTheirUnrun(stopped, all, strict));
  const runs = new Map([...strict, ...unchecked]);
  for (const { script, fault } of stopped) {
    const run = unchecked.get(script);
    if (!run || !fault) continue;
    const slip: WrongAnswer = {
      ...fault,
      expected: { kind: "toStayInRange" },
      slip: "range",
      needsWhole: true,
    };
    runs.set(script, { ...run, slips: [...run.slips, slip] });
  }
  return runs;
}

/** A script that failed is tried with all that was never set reading as False. If it then works, that is only a slip. */
async function forgivingUnset(before: Runs, all: ContainerScript[], rerun: Rerun): Promise<Runs> {
  const faulty = [...before.values()].filter(
    ({ fault, ending }) => fault && (ending === undefined || ending.cause === "exit"),
  );
  const runs = new Map(before);
  for (const [script, zeroed] of await rerun("zeroed", withTheirUnrun(faulty, all, before))) {
    const earlier = before.get(script);
    if (earlier?.fault && !zeroed.fault) {
      const shown = earlier.slips.find(({ deed }) => deed.cause.kind === "neverSet") ?? {
        ...earlier.fault,
        expected: { kind: "despiteUnset", expected: earlier.fault.expected } as const,
      };
      const slip: WrongAnswer = { ...shown, slip: "results", needsWhole: true };
      runs.set(script, {
        ...earlier,
        fault: undefined,
        doubt: zeroed.doubt,
        slips: [slip, ...zeroed.slips],
      });
    } else if (!earlier || (zeroed.fault?.at ?? 0) > (earlier.fault?.at ?? 0))
      runs.set(script, zeroed);
  }
  return runs;
}

/** A range error on the way to a fault says more, with its line, unless ordinary use has one too. */
function showRangeErrors(runs: Runs, strict: Runs): void {
  const stopped = [...strict.values()].filter(({ ending }) => isRangeError(ending));
  for (const run of stopped) {
    const { container } = run.script;
    const isUsual = stopped.some(
      ({ script }) =>
        script.container === container &&
        !script.leansOn &&
        ["order", "empty"].includes(script.check),
    );
    if (isUsual) continue;
    // The strict run went no further in this check, so its one error stands for all of its faults.
    const faulty = [...runs.values()].filter(
      ({ script, fault }) => fault && script.group === run.script.group,
    );
    for (const { script } of faulty)
      runs.set(script, {
        ...run,
        script: { ...run.script, leansOn: script.leansOn },
      });
  }
}

/** The scripts of some runs, and those of the same checks that a crash kept from running. */
function withTheirUnrun(
  some: readonly Run[],
  all: ContainerScript[],
  done: Runs,
): ContainerScript[] {
  const scripts = new Set(some.map(({ script }) => script));
  const groups = new Set(some.map(({ script }) => script.group));
  return all.filter(
    (script) => scripts.has(script) || (groups.has(script.group) && !done.has(script)),
  );
}
