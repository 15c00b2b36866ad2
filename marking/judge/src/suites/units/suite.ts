// The checks that a lab's unit tests make. Their framework's verdict stands, and nothing is retried.
import type { LabFolder } from "../../lab/folder.js";
import type { Opener } from "../../lab/language.js";
import type { Source } from "../../model/source.js";
import type { RecordFile } from "../../lab/record.js";
import { unrevealed, type SuiteCheck, type TestSuite } from "../../lab/suite.js";
import type { TestFile } from "../../lab/test-files.js";
import { workLimit, worthRecording } from "../../lab/time.js";
import { isInconclusive } from "../../model/limits.js";
import { review, type Outcome } from "../../model/outcome/outcome.js";
import { TESTS, testsOf, type Test } from "./checks.js";
import { judgedBy, outcomeOfCheck, unfinished, type Judged } from "./outcomes.js";
import type { Unit, UnitRun, UnitWork } from "./work.js";

export class UnitSuite implements TestSuite<UnitWork> {
  readonly checks: readonly SuiteCheck[];
  readonly unexplained = this;
  /** The ids of the checks that have several tests in one file. */
  readonly #withParameters = new Set<string>();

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
    for (const tests of files.values()) {
      const seen = new Set<string>();
      for (const { id } of tests) (seen.has(id) ? this.#withParameters : seen).add(id);
    }
  }

  /** Throws a `LabError` for a file that cannot be used, or a solution that fails. */
  static async of(folder: LabFolder, opener: Opener<UnitWork>): Promise<UnitSuite> {
    return new UnitSuite(folder, await testsOf(folder, opener));
  }

  /** The ids of the checks that have tests in no other files than these. */
  idsOnlyIn(some: readonly Source[]): string[] {
    const others = [...this.files].filter(([{ file }]) => !some.includes(file));
    const elsewhere = new Set(others.flatMap(([, tests]) => tests.map(({ id }) => id)));
    return this.checks.map(({ id }) => id).filter((id) => !elsewhere.has(id));
  }

  async judge(work: UnitWork): Promise<Map<string, Outcome>> {
    const byId = new Map(this.checks.map(({ id }) => [id, [] as [string, Judged][]]));
    for (const [file, tests] of this.files) {
      const byKey = await this.#judgedIn(work, file, tests);
      const isSecret = file.isHidden && !this.folder.settings.reveal;
      for (const test of tests) {
        const judged = byKey.get(test.key)!;
        const outcome = isSecret ? unrevealed(test, judged.outcome) : judged.outcome;
        byId.get(test.id)!.push([`${file.file.path} ${test.key}`, { ...judged, outcome }]);
      }
    }
    return new Map(
      [...byId].map(([id, tests]) => [id, outcomeOfCheck(tests, this.#withParameters.has(id))]),
    );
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
  async #judgedIn(
    work: UnitWork,
    file: TestFile,
    tests: readonly Test[],
  ): Promise<Map<string, Judged>> {
    const judged = new Map<string, Judged>();
    const left = new Map(tests.map((test) => [test.key, test]));
    const slowest = Math.max(...tests.map(({ seconds = 0 }) => seconds));
    let hasHung = false;
    // Whichever test comes first bears the time of setting up its class.
    const secondsFor = (key: string, isFirst: boolean): number =>
      workLimit(this.folder.settings, isFirst ? slowest : left.get(key)?.seconds, hasHung);

    while (judged.size < tests.length) {
      const keys = [...left.keys()];
      let run = await work.runUnits(file, keys, secondsFor);
      if (run.wasShared && !passesAll(run)) run = await work.runUnits(file, keys, secondsFor, true);
      if (run.kind === "unloaded") {
        for (const key of keys) if (!judged.has(key)) judged.set(key, { outcome: run.outcome });
        break;
      }
      const { verdicts, end } = run;
      const units = new Map(run.units.map((unit) => [unit.key, unit]));
      const stopped = run.units.find(({ key }) => !verdicts.has(key));
      for (const [key, test] of left)
        if (!judged.has(key) && (!stopped || verdicts.has(key)))
          judged.set(key, judgedBy(verdicts.get(key), test, units.get(key)));
      if (!stopped) break;
      // A run that stops by itself may do so in a test that has had its verdict.
      const [lastKey, last] = [...verdicts].at(-1) ?? [];
      const culprit = !end && last?.status === "failed" ? lastKey! : stopped.key;
      if (!judged.has(culprit)) judged.set(culprit, { outcome: endedOutcome(stopped, run) });
      left.delete(culprit);
      hasHung ||= end?.cause === "hang";
    }
    return judged;
  }
}

function passesAll(run: UnitRun): boolean {
  return (
    run.kind === "ran" && run.units.every(({ key }) => run.verdicts.get(key)?.status === "passed")
  );
}

function endedOutcome(unit: Unit, { end, place }: Extract<UnitRun, { kind: "ran" }>): Outcome {
  if (end && isInconclusive(end)) return review({ kind: "inconclusive", code: unit.name, end });
  return unfinished(unit, end ? { kind: "ended", end } : { kind: "notRun" }, place);
}
