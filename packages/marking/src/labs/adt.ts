import type { ContainerScript, Kind } from "../suites/containers/calls.js";
import { diagnose } from "../suites/containers/diagnose.js";
import { scriptsOf } from "../suites/containers/laws.js";
import { runTrials } from "../suites/containers/trials.js";
import { Source } from "../hand-in/hand-in.js";
import { starterFile } from "../hand-in/pick.js";
import type { LoadFailure } from "../languages/node/container-child.js";
import { JAVASCRIPT } from "../languages/node/dialect.js";
import { findFactory } from "../languages/node/find-factory.js";
import { MODULE_EXTENSION } from "../languages/node/locate.js";
import { absenceIn, NodeWork } from "../languages/node/work.js";
import type { Outcome } from "../outcome/outcome.js";
import { ScriptRunner } from "../process/scripts.js";
import { containerChecks, type Weights } from "../suites/containers/checks.js";
import { partOf, type Desk } from "../lab/lab.js";
import type { CompiledLab } from "./compiled.js";

const KINDS = ["queue", "stack"] as const;
/** One skipped statement often takes many with it. */
const MOST_NOTES = 3;

// prettier-ignore
const WEIGHTS: Record<Kind, Weights> = {
  queue: { empty: 3, order: 5, fill: 4, refill: 2, wrap: 5, full: 4, circular: 5, independent: 2, isEmpty: 3, peek: 3, falsy: 2, identity: 1, results: 1 },
  stack: { empty: 4, order: 8, fill: 5, refill: 3, full: 5, independent: 3, isEmpty: 4, peek: 4, falsy: 2, identity: 1, results: 1 },
};

const scripts: Partial<Record<Kind, ContainerScript[]>> = {};

/** A circular queue and a stack, in JavaScript or TypeScript. */
export const ADT: CompiledLab = {
  name: "adt",
  byHand: [],
  fileNames: ["lab.ts"],
  checks: KINDS.flatMap((kind) => containerChecks(kind, WEIGHTS[kind])),
  interpreter: () => `Node.js ${process.versions.node}`,
  isSource: (name) => MODULE_EXTENSION.test(name.replace(/\.txt$/i, "")),
  prepare: () => undefined,
  starter: () => new Map([["lab.ts", starterFile("adt", "lab.ts").bytes]]),

  async judge(handIn, desk) {
    const work = new NodeWork(handIn.sources, desk.scratch);
    const picked = { queue: findFactory("queue", handIn), stack: findFactory("stack", handIn) };
    const judged = new Map<Source, (id: string) => Outcome>();
    for (const source of new Set(Object.values(picked))) {
      if (!(source instanceof Source)) continue;
      const kinds = KINDS.filter((kind) => picked[kind] === source);
      judged.set(source, await judgeFile(work, source, kinds, desk));
    }
    return (id) => {
      const file = picked[partOf(id) as Kind];
      return file instanceof Source ? judged.get(file)!(id) : file;
    };
  },
};

async function judgeFile(
  work: NodeWork,
  source: Source,
  kinds: readonly Kind[],
  { notes }: Desk,
): Promise<(id: string) => Outcome> {
  const checks = Object.fromEntries(kinds.map((kind) => [kind, Object.keys(WEIGHTS[kind])]));
  const all = kinds.flatMap(
    (kind) => (scripts[kind] ??= scriptsOf(kind, checks[kind]!, JAVASCRIPT)),
  );
  const runner = new ScriptRunner();

  let absence: Outcome | undefined;
  let trials = await runTrials(runner, work.driver(source), all, JAVASCRIPT);
  if (!(trials instanceof Map) && !(trials.message as LoadFailure | undefined)?.isSyntaxError) {
    const skipping = await work.skippingDriver(source);
    if (skipping) {
      trials = await runTrials(runner, skipping.driver, all, JAVASCRIPT);
      notes.push(...skipping.notes.slice(0, MOST_NOTES));
      absence = skipping.notes.map(({ cause }) => absenceIn(source.path, cause)).find(Boolean);
    }
  }
  if (!(trials instanceof Map)) {
    const outcome = work.loadOutcome(source, trials);
    return () => outcome;
  }
  const examiner = { runner, dialect: JAVASCRIPT, explain: work.explain };
  const outcomes = await diagnose(checks, [...trials.values()], examiner);
  // What fails after an import was skipped may only be for want of that module.
  return (id) => (outcomes.get(id)!.status === "failed" && absence) || outcomes.get(id)!;
}
