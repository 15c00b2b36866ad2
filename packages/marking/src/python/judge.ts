// A check that fails is tried again with stand-ins for whatever else is at fault, so that each
// fault is charged where it is, and once.
import { failed, review, type Outcome } from "../outcome.js";
import type { PythonCheck, PythonPart } from "./examples.js";
import type { Attempt, PythonWork } from "./work.js";

export type Results = Map<PythonCheck, Outcome>;

/** What a board is made of is the student's own affair, so nothing can stand in for this. */
const IRREPLACEABLE = "Memory.__init__";

export interface Setting {
  readonly work: PythonWork;
  readonly parts: readonly PythonPart[];
  /** The modules that we always stand in for, since the student's are missing. */
  readonly lacking: readonly string[];
}

export async function judgePython({ work, parts, lacking }: Setting): Promise<Results> {
  const results: Results = new Map();
  const all = parts.flatMap((part) =>
    part.checks.map((check) => ({ part, check, standIns: lacking })),
  );
  const isFailed = ({ check }: Pick<Attempt, "check">): boolean =>
    results.get(check)!.status !== "passed";

  /** Runs attempts, and keeps the outcomes that `keeps` takes. */
  async function attempt(
    some: Attempt[],
    keeps: (outcome: Outcome) => boolean,
  ): Promise<Outcome[]> {
    const outcomes = some.length > 0 ? await work.attempt(some) : [];
    outcomes.forEach((outcome, at) => keeps(outcome) && results.set(some[at]!.check, outcome));
    return outcomes;
  }
  const adding = (standIns: string[]) => (each: Attempt) => ({
    ...each,
    standIns: [...each.standIns, ...standIns],
  });

  await attempt(all, () => true);
  const [own, dependent] = [all.filter(isOfClass), all.filter((each) => !isOfClass(each))];

  // The method of each check that is about one method alone, and failed.
  const faulty = [
    ...new Set(
      own.filter(isFailed).flatMap(({ check }) => (check.about.length === 1 ? check.about : [])),
    ),
  ].filter((method) => method !== IRREPLACEABLE);
  const before = new Map(results);
  // A stand-in for __init__ runs the student's first, so it would only hang again.
  const hangsFromTheStart = own.some(
    ({ check }) => check.about.join().endsWith("__init__") && hangs(results.get(check)!),
  );
  const excusable = own.filter(isFailed).flatMap((each) => {
    const others = faulty.filter((method) => !each.check.about.includes(method));
    return others.length > 0 && !each.check.isEcho && !hangsFromTheStart
      ? [adding(others)(each)]
      : [];
  });
  await attempt(excusable, hasPassed);
  // Methods that each work with ours, but not with each other, are still at fault.
  const isCharged = own.some((each) => isFailed(each) && each.check.about.length === 1);
  if (!isCharged) before.forEach((outcome, check) => results.set(check, outcome));

  // On our whole Quadrat, then on the student's with only its faulty methods replaced, for its helpers.
  const isBaseSound = !lacking.includes("quadrat") && !own.some(isFailed);
  const retried = lacking.includes("quadrat") ? [] : dependent.filter(isFailed);
  await attempt(retried.map(adding(["quadrat"])), (outcome) => hasPassed(outcome) || !isBaseSound);
  const needy = isBaseSound
    ? []
    : dependent.filter(({ check }) => needsHelper(results.get(check)!));
  const isBaseLoadable =
    !lacking.includes("quadrat") && !own.every(({ check }) => failsToImport(results.get(check)!));
  if (isBaseLoadable) await attempt(needy.map(adding(faulty)), () => true);
  else
    for (const { check } of needy)
      results.set(check, review("it needs its own quadrat.py, which cannot be used"));

  return withEchoesMerged(parts, results);
}

/** Whether it checks a class's own methods, and not something that is built on that class. */
function isOfClass({ part }: Attempt): boolean {
  return part.checks.some(({ about }) => about.length > 0);
}

function hasPassed({ status }: Outcome): boolean {
  return status === "passed";
}

function hangs(outcome: Outcome): boolean {
  return outcome.status === "failed" && outcome.fault.actual === "it never returned";
}

/** Whether it failed on our Quadrat for want of something that the student's may have. */
function needsHelper(outcome: Outcome): boolean {
  if (outcome.status !== "failed") return false;
  const { actual, place } = outcome.fault;
  return (
    place !== undefined &&
    /^(Quadrat|Watched|QuadratDibuix|quadrat\.py) has no |has no attribute|^NameError|Quadrat\.__init__/.test(
      actual,
    )
  );
}

function failsToImport(outcome: Outcome): boolean {
  return (
    outcome.status === "review" || (outcome.status === "failed" && outcome.fault.steps.length === 0)
  );
}

/** A long example fails for the same fault as some short one, which is the one to show. */
function withEchoesMerged(parts: readonly PythonPart[], results: Results): Results {
  for (const { checks } of parts) {
    const other = checks
      .filter(({ isEcho }) => !isEcho)
      .map((check) => results.get(check)!)
      .find(({ status }) => status === "failed");
    for (const check of checks.filter(({ isEcho }) => isEcho)) {
      const echo = results.get(check)!;
      if (echo.status === "failed" && other?.status === "failed")
        results.set(check, failed({ ...echo.fault, symptom: other.fault.symptom, isEcho: true }));
    }
  }
  return results;
}
