// A check that fails is tried again with stand-ins for whatever else is at fault, so that each
// fault is charged where it is, and once.
import { failed, review, type Outcome } from "../outcome/outcome.js";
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
  const all = parts.flatMap((part) =>
    part.checks.map((check) => ({ part, check, standIns: lacking })),
  );
  const sheet = new Sheet(work);
  await sheet.retry(all, []);

  const own = all.filter(isOfClass);
  const faulty = faultyMethods(sheet.failing(own));
  await excuseMethods(sheet, own, faulty);

  const dependent = all.filter((each) => !isOfClass(each));
  if (lacking.includes("quadrat")) doubtTheNeedy(sheet, dependent);
  else await excuseDependants(sheet, dependent, own, faulty);
  return withEchoesMerged(parts, sheet.results);
}

/** The latest outcome of each check. */
class Sheet {
  readonly results: Results = new Map();

  constructor(private readonly work: PythonWork) {}

  outcome({ check }: Attempt): Outcome {
    return this.results.get(check)!;
  }

  failing(attempts: readonly Attempt[]): Attempt[] {
    return attempts.filter((each) => !hasPassed(this.outcome(each)));
  }

  /** Runs attempts with more stand-ins, but none for what a check is about. */
  async retry(
    attempts: readonly Attempt[],
    standIns: readonly string[],
    keeps: (outcome: Outcome) => boolean = () => true,
  ): Promise<void> {
    if (attempts.length === 0) return;
    const outcomes = await this.work.attempt(
      attempts.map((each) => ({
        ...each,
        standIns: [...each.standIns, ...othersThan(each, standIns)],
      })),
    );
    outcomes.forEach((outcome, at) => {
      if (keeps(outcome)) this.results.set(attempts[at]!.check, outcome);
    });
  }
}

/** The method of each failing check that is about one method alone. */
function faultyMethods(failing: readonly Attempt[]): string[] {
  const methods = failing.flatMap(({ check }) => (check.about.length === 1 ? check.about : []));
  return [...new Set(methods)].filter((method) => method !== IRREPLACEABLE);
}

function othersThan({ check }: Attempt, methods: readonly string[]): string[] {
  return methods.filter((method) => !check.about.includes(method));
}

/** A method that works once the class's other faulty methods are ours is not at fault. */
async function excuseMethods(
  sheet: Sheet,
  own: readonly Attempt[],
  faulty: readonly string[],
): Promise<void> {
  // A stand-in for __init__ runs the student's first, so it would only hang again.
  if (
    own.some((each) => each.check.about.join().endsWith("__init__") && hangs(sheet.outcome(each)))
  )
    return;

  const before = new Map(sheet.results);
  const excusable = sheet
    .failing(own)
    .filter((each) => !each.check.isEcho && othersThan(each, faulty).length > 0);
  await sheet.retry(excusable, faulty, hasPassed);
  // Methods that each work with ours, but not with each other, are still at fault.
  if (sheet.failing(own).some(({ check }) => check.about.length === 1)) return;
  before.forEach((outcome, check) => sheet.results.set(check, outcome));
}

/** Tries what builds on Quadrat on ours and then, for its helpers, on the student's, mended. */
async function excuseDependants(
  sheet: Sheet,
  dependent: readonly Attempt[],
  own: readonly Attempt[],
  faulty: readonly string[],
): Promise<void> {
  const isQuadratSound = sheet.failing(own).length === 0;
  await sheet.retry(sheet.failing(dependent), ["quadrat"], isQuadratSound ? hasPassed : undefined);
  if (isQuadratSound) return;
  if (own.every((each) => failsToImport(sheet.outcome(each)))) doubtTheNeedy(sheet, dependent);
  else
    await sheet.retry(
      dependent.filter((each) => needsHelper(sheet.outcome(each))),
      faulty,
    );
}

function doubtTheNeedy(sheet: Sheet, dependent: readonly Attempt[]): void {
  for (const { check } of dependent.filter((each) => needsHelper(sheet.outcome(each))))
    sheet.results.set(check, review({ kind: "needsOwnFile", file: "quadrat.py" }));
}

/** Whether it checks a class's own methods, and not something that is built on that class. */
function isOfClass({ part }: Attempt): boolean {
  return part.checks.some(({ about }) => about.length > 0);
}

function hasPassed({ status }: Outcome): boolean {
  return status === "passed";
}

function hangs(outcome: Outcome): boolean {
  return (
    outcome.status === "failed" &&
    outcome.fault.cause.kind === "ended" &&
    outcome.fault.cause.end.cause === "hang"
  );
}

/** Whether it failed on our Quadrat for want of something that the student's may have. */
function needsHelper(outcome: Outcome): boolean {
  if (outcome.status !== "failed") return false;
  const { cause, place } = outcome.fault;
  if (place === undefined) return false;
  if (cause.kind === "missingName")
    return /^(Quadrat|Watched|QuadratDibuix|quadrat\.py)$/.test(cause.owner ?? "");
  return cause.kind === "error" && /has no attribute|^NameError|Quadrat\.__init__/.test(cause.text);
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
