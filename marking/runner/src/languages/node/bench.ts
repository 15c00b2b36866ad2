// Finds the file that offers each container, and runs its scripts.
import {
  runScripts,
  type Bench,
  type ContainerScript,
  type Driver,
} from "@tapete/judge/containers";
import { failed, Source, TIME, type Outcome } from "@tapete/judge/model";
import { ScriptRunner } from "../../process/scripts.js";
import type { ContainerJob } from "./container-child.js";
import { dialectOf } from "./dialect.js";
import { findFactory } from "./find-factory.js";
import { isThrown } from "./values.js";
import type { NodeWork } from "./work.js";

export async function benchesOf(
  work: NodeWork,
  scripts: readonly ContainerScript[],
): Promise<Map<string, Bench | Outcome>> {
  const containers = [...new Set(scripts.map(({ container }) => container))];
  const factories = containers.map(({ names }) => names.create);
  const files = new Map(
    containers.map((container) => [
      container,
      findFactory(container.names, factories, work.handIn),
    ]),
  );
  const benches = new Map<string, Bench | Outcome>();
  for (const file of new Set(files.values())) {
    const own = scripts.filter(({ container }) => files.get(container) === file);
    const bench = file instanceof Source ? await benchOf(work, file, own) : file;
    for (const { container } of own) benches.set(container.part, bench);
  }
  return benches;
}

/** Most modules load as they are, and need no look at their top level. */
async function benchOf(
  work: NodeWork,
  source: Source,
  scripts: readonly ContainerScript[],
): Promise<Bench | Outcome> {
  const dialect = dialectOf(work);
  const runner = new ScriptRunner();
  const names = Object.fromEntries(
    scripts.map(({ container }) => [container.kind, container.names]),
  );
  const driverOf = (job: ContainerJob): Driver =>
    runner.driver({
      command: (isEager) => work.command("container-child.js", isEager ? ["--eager"] : []),
      preamble: `${JSON.stringify({ ...job, names })}\n`,
      patience: TIME.call.node,
    });

  const plain = await runScripts(driverOf(work.job(source, false)), scripts, dialect);
  if (plain instanceof Map) return { dialect, runs: [...plain.values()], outcomeOf: failed };
  const loaded = await work.load(source);
  if ("status" in loaded) return loaded;
  const runs = await runScripts(driverOf(loaded.job), scripts, dialect);
  if (!(runs instanceof Map))
    return work.notLoaded(source, isThrown(runs.message) ? runs.message : runs.ending);
  return {
    dialect,
    runs: [...runs.values()],
    outcomeOf: (fault) => loaded.absence ?? failed(fault),
  };
}
