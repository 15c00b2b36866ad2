// A lab's folder becomes a Lab, once its own solution has been run.
import { noAttachments, partOf, type Check, type Lab } from "../model/lab.js";
import type { Outcome } from "../model/outcome/outcome.js";
import { handInOf, Source, type HandIn } from "../model/source.js";
import { withEarned } from "./earned.js";
import { LabError, solutionError } from "./error.js";
import { innerPath, noTest, type LabFolder } from "./folder.js";
import { withWork, type Opener, type Study, type Work } from "./language.js";
import type { Suite, SuiteCheck } from "./suite.js";
import { placeholdersIn } from "./parts.js";
import { weighed } from "./weigh.js";

export interface AssembledLab extends Lab {
  readonly folder: LabFolder;
  readonly study: Study;
  /** The ids of the checks that doing nothing passes. The first call runs the starter. */
  free(): Promise<ReadonlySet<string>>;
  /** What may make a mark wrong, though the lab can be used. It may run the solution. */
  doubts(isThorough: boolean): Promise<string[]>;
}

export async function assemble(folder: LabFolder): Promise<AssembledLab> {
  const { name, settings, language } = folder;
  const study = await language.study(folder);
  const suites = [...study.described, ...study.tests];
  const { checks, byHand } = weighed(checksOf(suites, folder), settings);
  const isHandout = folder.records.length > 0;
  let finding: Promise<Map<string, Outcome>[]> | undefined;
  const ofStarters = (): Promise<Map<string, Outcome>[]> =>
    (finding ??= starterOutcomes(study, folder));
  const findFree = async (): Promise<Set<string>> => freeChecks(study, checks, await ofStarters());
  return {
    ...{ name, checks, byHand, folder, study, free: findFree },
    title: settings.title ?? undefined,
    lang: settings.lang ?? undefined,
    isHandout,
    doubts: async (isThorough) => [...folder.doubts, ...(await study.doubts(isThorough))],
    fileNames: [...folder.files, ...folder.given.map(innerPath)],
    wanted: study.wanted,
    placeholders: placeholdersIn(study.starter, folder),
    interpreter: () => language.interpreter(),
    isSource: (fileName) => language.isSource(fileName),
    async judge(handIn, attachments) {
      const outcomes = await judged(suites, study, handIn, attachments);
      const starters = isPartlyRight(outcomes) ? await ofStarters() : undefined;
      const free = starters ? freeChecks(study, checks, starters) : new Set<string>();
      for (const [id, outcome] of outcomes)
        outcomes.set(id, withEarned(outcome, starters?.map((each) => each.get(id)) ?? []));
      if (isHandout && checks.length > 0) attachments.notes.push({ kind: "onlyHandout" });
      const unearned = unearnedParts(checks, free, outcomes);
      return (id) => {
        const own = outcomes.get(id)!;
        return (own.status === "passed" && free.has(id) && unearned.get(partOf(id))) || own;
      };
    },
  };
}

/** The lecturer's tests have been tried on the solution already. This tries the other suites. */
export async function refuseIfSolutionFails({
  folder,
  study,
  checks,
}: AssembledLab): Promise<void> {
  if (study.described.length === 0 || folder.solution.length === 0) return;
  const outcomes = await judged(study.described, study, handInOf(folder.solution));
  for (const { id } of checks) {
    const outcome = outcomes.get(id);
    if (outcome && outcome.status !== "passed")
      throw solutionError({ path: id }, undefined, outcome);
  }
}

function checksOf(suites: readonly Suite<Work>[], { settings, records }: LabFolder): SuiteCheck[] {
  const checks = suites.flatMap((suite) => suite.checks);
  const last = new Map(checks.map((check) => [check.id, check]));
  const twice = checks.find((check) => last.get(check.id) !== check);
  if (twice && settings.containers)
    throw settings.refusal(
      ["containers"],
      `the examples have a check ${twice.id} too. Rename that one`,
    );
  if (twice)
    throw new LabError(
      { path: "tests/" },
      undefined,
      `two checks would be ${twice.id}. Rename the test of one`,
    );
  // The handout of an exam has none.
  if (checks.length === 0 && records.length === 0) throw noTest();
  return checks;
}

/** Each suite is judged knowing the outcomes of those before it. */
export function judged(
  suites: readonly Suite<Work>[],
  opener: Opener<Work>,
  handIn: HandIn,
  attachments = noAttachments(),
): Promise<Map<string, Outcome>> {
  async function inTurn(work: Work): Promise<Map<string, Outcome>> {
    const outcomes = new Map<string, Outcome>();
    for (const suite of suites)
      for (const [id, outcome] of await suite.judge(work, outcomes, attachments))
        outcomes.set(id, outcome);
    return outcomes;
  }
  return withWork(opener, handIn, inTurn, attachments);
}

/** Only then does it matter what the starter passes, which costs processes to find out. */
function isPartlyRight(outcomes: ReadonlyMap<string, Outcome>): boolean {
  const [right, wrong] = [new Set<string>(), new Set<string>()];
  for (const [id, outcome] of outcomes) {
    (outcome.status === "passed" ? right : wrong).add(partOf(id));
    if (outcome.status === "failed" && outcome.cases) right.add(partOf(id));
  }
  return [...right].some((part) => wrong.has(part));
}

/** Those of the starter as it is, and with bodies that do nothing. */
function starterOutcomes(study: Study, { language }: LabFolder): Promise<Map<string, Outcome>[]> {
  const starter = study.starter.filter(({ name }) => language.isSource(name));
  const idle = starter.map(({ path, text }) => new Source(path, language.idle(text)));
  const versions = idle.every((each, at) => each.isSameAs(starter[at]!))
    ? [starter]
    : [starter, idle];
  const suites = study.tests.map(({ unexplained }) => unexplained);
  return Promise.all(versions.map((sources) => judged(suites, study, handInOf(sources))));
}

/** In a part that the starter passes whole, none is free: `lab verify` reports that starter. */
function freeChecks(
  study: Study,
  checks: readonly Check[],
  outcomesOf: readonly ReadonlyMap<string, Outcome>[],
): Set<string> {
  const earning = checks.filter(({ weight }) => weight > 0).map(({ id }) => id);
  const shares = study.tests.flatMap((suite) =>
    suite.checks.flatMap(({ id, share }) => (share ? id : [])),
  );
  const passed = earning.filter(
    (id) =>
      shares.includes(id) || outcomesOf.some((outcomes) => outcomes.get(id)?.status === "passed"),
  );
  const isPassed = new Set(passed);
  const withOthers = new Set(earning.filter((id) => !isPassed.has(id)).map(partOf));
  return new Set(passed.filter((id) => withOthers.has(partOf(id))));
}

/** For each part in which only free checks passed, the outcome of the rest, which those get too. */
function unearnedParts(
  checks: readonly Check[],
  free: ReadonlySet<string>,
  outcomes: ReadonlyMap<string, Outcome>,
): Map<string, Outcome> {
  const earning = checks.filter(({ id, weight }) => weight > 0 && !free.has(id));
  const unearned = new Map<string, Outcome>();
  for (const part of new Set([...free].map(partOf))) {
    const others = earning
      .filter(({ id }) => partOf(id) === part)
      .map(({ id }) => outcomes.get(id)!);
    if (others.some((each) => each.status === "passed" || ("earned" in each && each.earned)))
      continue;
    const other = others.find(({ status }) => status === "review") ?? others[0]!;
    unearned.set(
      part,
      other.status === "failed" ? { ...other, fault: { ...other.fault, isEcho: true } } : other,
    );
  }
  return unearned;
}
