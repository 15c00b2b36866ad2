// The checks that a lab's unit tests make. Their framework's verdict stands, and nothing is retried.
import type { LabFolder } from "../../lab/folder.js";
import type { Opener } from "../../lab/language.js";
import type { RecordFile } from "../../lab/record.js";
import { unrevealed, type SuiteCheck, type TestSuite } from "../../lab/suite.js";
import type { TestFile } from "../../lab/test-files.js";
import { workLimit, worthRecording } from "../../lab/time.js";
import { isInconclusive, type End } from "../../model/limits.js";
import type { Cause } from "../../model/outcome/cause.js";
import { failed, PASSED, review, type Outcome } from "../../model/outcome/outcome.js";
import { TESTS, testsOf, type Test } from "./checks.js";
import type { Unit, UnitRun, UnitVerdict, UnitWork } from "./work.js";

export class UnitSuite implements TestSuite<UnitWork> {
  readonly checks: readonly SuiteCheck[];
  readonly unexplained = this;

  private constructor(
    private readonly folder: LabFolder,
    private readonly files: ReadonlyMap<TestFile, readonly Test[]>,
  ) {
    // The same id in two places is one check, under its first title.
    const checks = new Map<string, SuiteCheck>();
    for (const [{ isHidden }, tests] of files)
      for (const { id, title } of tests)
        if (!checks.has(id)) checks.set(id, { id, title, isHidden });
    this.checks = [...checks.values()];
  }

  /** Throws a `LabError` for a file that cannot be used, or a solution that fails. */
  static async of(folder: LabFolder, opener: Opener<UnitWork>): Promise<UnitSuite> {
    return new UnitSuite(folder, await testsOf(folder, opener));
  }

  async judge(work: UnitWork): Promise<Map<string, Outcome>> {
    const outcomes = new Map(this.checks.map(({ id }) => [id, PASSED]));
    for (const [file, tests] of this.files) {
      const byKey = await this.#outcomesIn(work, file, tests);
      const isSecret = file.isHidden && !this.folder.settings.reveal;
      for (const test of tests) {
        const outcome = byKey.get(test.key)!;
        if (outcomes.get(test.id) === PASSED)
          outcomes.set(test.id, isSecret ? unrevealed(test, outcome) : outcome);
      }
    }
    return outcomes;
  }

  record(): RecordFile[] {
    const shown = [...this.files]
      .filter(([{ isHidden }]) => !isHidden)
      .map(([{ file }, tests]) => {
        const recorded = tests.map((test) => ({
          ...test,
          seconds: worthRecording(test.seconds ?? 0),
        }));
        return [file.name, recorded] as const;
      });
    return shown.length > 0 ? [TESTS.write(Object.fromEntries(shown))] : [];
  }

  advice(): [] {
    return [];
  }

  /** After a test that ends the run, the file is run again without it, since tests may share state. */
  async #outcomesIn(
    work: UnitWork,
    { file }: TestFile,
    tests: readonly Test[],
  ): Promise<Map<string, Outcome>> {
    const outcomes = new Map<string, Outcome>();
    const left = new Map(tests.map((test) => [test.key, test]));
    const slowest = Math.max(...tests.map(({ seconds = 0 }) => seconds));
    let hasHung = false;
    // Whichever test comes first bears the time of setting up its class.
    const secondsFor = (key: string, isFirst: boolean): number =>
      workLimit(this.folder.settings, isFirst ? slowest : left.get(key)?.seconds, hasHung);

    while (outcomes.size < tests.length) {
      let run = await work.runUnits(file, [...left.keys()], secondsFor);
      if (run.wasShared && !passesAll(run))
        run = await work.runUnits(file, [...left.keys()], secondsFor, true);
      if (run.kind === "unloaded") {
        for (const key of left.keys()) if (!outcomes.has(key)) outcomes.set(key, run.outcome);
        break;
      }
      const { units, verdicts, end } = run;
      const stopped = units.find(({ key }) => !verdicts.has(key));
      for (const key of left.keys()) {
        if (outcomes.has(key) || (stopped && !verdicts.has(key))) continue;
        outcomes.set(
          key,
          outcomeOf(
            verdicts.get(key),
            units.find((unit) => unit.key === key),
          ),
        );
      }
      if (!stopped) break;
      // A run that stops by itself may do so in a test that has had its verdict.
      const [lastKey, last] = [...verdicts].at(-1) ?? [];
      const culprit = !end && last?.status === "failed" ? lastKey! : stopped.key;
      if (!outcomes.has(culprit)) outcomes.set(culprit, endedOutcome(stopped, end));
      left.delete(culprit);
      hasHung ||= end?.cause === "hang";
    }
    return outcomes;
  }
}

function passesAll(run: UnitRun): boolean {
  return (
    run.kind === "ran" && run.units.every(({ key }) => run.verdicts.get(key)?.status === "passed")
  );
}

function outcomeOf(verdict: UnitVerdict | undefined, unit: Unit | undefined): Outcome {
  if (verdict?.status === "passed") return PASSED;
  return verdict?.status === "failed" ? verdict.outcome : unfinished(unit, { kind: "notRun" });
}

function endedOutcome(unit: Unit, end: End | undefined): Outcome {
  if (end && isInconclusive(end)) return review({ kind: "inconclusive", code: unit.name, end });
  return unfinished(unit, end ? { kind: "ended", end } : { kind: "notRun" });
}

function unfinished(unit: Unit | undefined, cause: Cause): Outcome {
  const steps = unit?.lines() ?? [];
  return failed({ steps, expected: { kind: "toPass" }, cause, symptom: cause.kind });
}
