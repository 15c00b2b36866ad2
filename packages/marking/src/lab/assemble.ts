// A lab's folder becomes a Lab, once its own solution has been run.
import { Source, type HandIn } from "../hand-in/hand-in.js";
import type { Runtime } from "../languages/language.js";
import { failed, type Outcome } from "../outcome/outcome.js";
import { ContainerSuite } from "../suites/containers/suite.js";
import { solutionError } from "../suites/examples/key.js";
import { ExampleSuite } from "../suites/examples/suite.js";
import { GameSuite } from "../suites/game/suite.js";
import type { Suite, SuiteCheck } from "../suites/suite.js";
import { handInOf, withDesk } from "./desk.js";
import { innerPath, type LabFolder } from "./folder.js";
import { partOf, type Check, type Desk, type Lab } from "./lab.js";
import { weighed } from "./weigh.js";

export interface AssembledLab extends Lab {
  readonly folder: LabFolder;
  readonly examples: ExampleSuite;
  /** Each is judged knowing the outcomes of those before it. The examples come last. */
  readonly suites: readonly Suite[];
  /** The lecturer's, or one that was made from the solution. */
  readonly starter: readonly Source[];
  /** The ids of the checks that doing nothing passes. The first call runs the starter. */
  free(): Promise<ReadonlySet<string>>;
}

export async function assemble(folder: LabFolder): Promise<AssembledLab> {
  const { name, settings, language } = folder;
  const examples = await ExampleSuite.of(folder);
  const suites = [...describedSuites(folder, examples.runtime), examples];
  const { checks, byHand } = weighed(checksOf(suites, folder), settings);
  const starter = folder.starter.length > 0 ? folder.starter : await examples.makeStarter();
  let finding: Promise<Set<string>> | undefined;
  const findFree = (): Promise<Set<string>> =>
    (finding ??= freeChecks(examples, checks, starter, folder));
  return {
    ...{ name, checks, byHand, folder, examples, suites, starter, free: findFree },
    title: settings.title ?? undefined,
    lang: settings.lang ?? undefined,
    isHandout: folder.printing !== undefined,
    fileNames: [...folder.files, ...folder.given.map(innerPath)],
    interpreter: () => language.interpreter(),
    isSource: (fileName) => language.isSource(fileName),
    async judge(handIn, desk) {
      const [outcomes, free] = await Promise.all([
        judged(suites, examples.runtime, handIn, desk),
        findFree(),
      ]);
      if (folder.printing) desk.notes.push({ kind: "onlyHandout" });
      return (id) => (free.has(id) ? ifEarned(id, checks, free, outcomes) : outcomes.get(id)!);
    },
  };
}

/** The examples have been tried on the solution already. This tries the other suites. */
export async function refuseIfSolutionFails({
  folder,
  examples,
  suites,
  checks,
}: AssembledLab): Promise<void> {
  const others = suites.filter((suite) => suite !== examples);
  if (others.length === 0 || folder.solution.length === 0) return;
  const outcomes = await withDesk((desk) =>
    judged(others, examples.runtime, handInOf(folder.solution), desk),
  );
  for (const { id } of checks) {
    const outcome = outcomes.get(id);
    if (outcome && outcome.status !== "passed")
      throw solutionError({ path: id }, undefined, outcome);
  }
}

/** The suites that lab.yaml describes. */
function describedSuites(
  { settings, language }: LabFolder,
  { containers, deck }: Runtime,
): Suite[] {
  const unheeded = { containers: !containers, deck: !deck, game: !(containers && deck) };
  for (const field of ["containers", "deck", "game"] as const)
    if (settings[field] && unheeded[field])
      throw settings.refusal([field], `this ${language.name} lab can have no ${field}`);
  if (!containers) return [];
  const suite = new ContainerSuite(containers.all, containers.contract);
  const ids = suite.checks.map(({ id }) => id);
  return settings.game && deck ? [suite, new GameSuite(settings.game, deck, ids)] : [suite];
}

function checksOf(suites: readonly Suite[], { settings }: LabFolder): SuiteCheck[] {
  const checks = suites.flatMap((suite) => suite.checks);
  const twice = checks.find(({ id }, at) => checks.findIndex((other) => other.id === id) < at);
  if (twice)
    throw settings.refusal(
      ["containers"],
      `the examples have a check ${twice.id} too. Rename that one`,
    );
  return checks;
}

async function judged(
  suites: readonly Suite[],
  runtime: Runtime,
  handIn: HandIn,
  desk: Desk,
): Promise<Map<string, Outcome>> {
  const outcomes = new Map<string, Outcome>();
  const work = runtime.open(handIn, desk);
  try {
    for (const suite of suites)
      for (const [id, outcome] of await suite.judge(work, outcomes)) outcomes.set(id, outcome);
    return outcomes;
  } finally {
    await work.close();
  }
}

/** In a part that the starter passes whole, none is free: `lab verify` reports that starter. */
async function freeChecks(
  suite: ExampleSuite,
  checks: readonly Check[],
  starter: readonly Source[],
  { language }: LabFolder,
): Promise<Set<string>> {
  const idle = starter.map(({ path, text }) => new Source(path, Buffer.from(language.idle(text))));
  const versions = idle.every((each, at) => each.isSameAs(starter[at]!))
    ? [starter]
    : [starter, idle];
  const outcomesOf = await Promise.all(
    versions.map((files) => {
      const sources = files.filter(({ name }) => language.isSource(name));
      return withDesk((desk) =>
        judged([suite.unshortened], suite.runtime, handInOf(sources), desk),
      );
    }),
  );
  const earning = checks.filter(({ weight }) => weight > 0).map(({ id }) => id);
  const passed = earning.filter((id) =>
    outcomesOf.some((outcomes) => outcomes.get(id)?.status === "passed"),
  );
  const hasOthers = (id: string): boolean =>
    earning.some((other) => partOf(other) === partOf(id) && !passed.includes(other));
  return new Set(passed.filter(hasOthers));
}

/** A free check that passed gets the outcome of the rest of its part, unless one of those passed too. */
function ifEarned(
  id: string,
  checks: readonly Check[],
  free: ReadonlySet<string>,
  outcomes: ReadonlyMap<string, Outcome>,
): Outcome {
  const own = outcomes.get(id)!;
  const others = checks
    .filter((each) => partOf(each.id) === partOf(id) && each.weight > 0 && !free.has(each.id))
    .map((each) => outcomes.get(each.id)!);
  if (own.status !== "passed" || others.some(({ status }) => status === "passed")) return own;
  const other = others.find(({ status }) => status === "review") ?? others[0]!;
  return other.status === "failed" ? failed({ ...other.fault, isEcho: true }) : other;
}
