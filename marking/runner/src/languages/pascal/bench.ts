// Runs a unit's scripts. A correct unit is built once, and a faulty one up to thrice.
import {
  forgiving,
  runScripts,
  type Bench,
  type ContainerScript,
  type Rerun,
} from "@tapete/judge/containers";
import { failed, Source, type Outcome } from "@tapete/judge/model";
import { ScriptRunner } from "../../process/scripts.js";
import type { Builder } from "./builder.js";
import { dialectOf } from "./dialect.js";
import type { Files } from "./fpc.js";
import { fileOf } from "./lab.js";
import { isRangeError } from "./run-time-errors.js";
import { buildUnit, programOf } from "./unit-driver.js";

/** A bench for each unit, all built side by side. */
export async function benchesOf(
  builder: Builder,
  scripts: readonly ContainerScript[],
): Promise<Map<string, Bench | Outcome>> {
  const units = [...new Set(scripts.map(({ container }) => container.part))];
  const scriptsFor = (unit: string): ContainerScript[] =>
    scripts.filter(({ container }) => container.part === unit);
  const benches = await Promise.all(units.map((unit) => benchOf(builder, unit, scriptsFor(unit))));
  return new Map(units.map((unit, at) => [unit, benches[at]!]));
}

async function benchOf(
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
  let strict = await runScripts(runner.driver(programOf(build)), scripts, dialect);
  if (!(strict instanceof Map)) {
    changed = builder.withoutLastBlocks([unit]);
    build = await buildUnit(builder, unit, "strict", changed);
    if (build.program) strict = await runScripts(runner.driver(programOf(build)), scripts, dialect);
    if (!(strict instanceof Map)) return builder.notLoaded(source, strict.ending);
    builder.quietened.add(source);
  }

  const rerun: Rerun = async (flavour, some) => {
    const other = some.length > 0 ? await buildUnit(builder, unit, flavour, changed) : undefined;
    const runs =
      other?.program && (await runScripts(runner.driver(programOf(other)), some, dialect));
    return runs instanceof Map ? runs : new Map();
  };
  const stopped = [...strict.values()].filter(({ ending }) => isRangeError(ending));
  const runs = await forgiving(strict, stopped, scripts, rerun);
  const warnings = builder.warningsOf(build, fileOf(unit));
  return { dialect, runs, outcomeOf: (fault) => failed({ ...fault, warnings }) };
}
