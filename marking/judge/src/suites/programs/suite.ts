// The checks of a lab's whole programs: one for each case, and one for each part's wording.
import { innerPath, type LabFolder } from "../../lab/folder.js";
import type { Opener } from "../../lab/language.js";
import type { RunExample } from "../../lab/packed.js";
import type { RecordFile } from "../../lab/record.js";
import { isExact, refuseUnknown, wordingOf } from "../../lab/settings.js";
import { unrevealed, type Suite, type SuiteCheck, type TestSuite } from "../../lab/suite.js";
import { worthRecording } from "../../lab/time.js";
import { partOf } from "../../model/lab.js";
import { failed, PASSED, type Outcome } from "../../model/outcome/outcome.js";
import type { Varying } from "../examples/interpreter.js";
import { adviceOn } from "./advice.js";
import { variedChecks, writtenChecks, type Case, type RunCheck } from "./cases.js";
import { MODELS, modelsOf } from "./models.js";
import { ProgramPart, type TrialCheck, type Verdict } from "./part.js";
import { confirmedVerdicts, firstVerdicts, type Judging } from "./runs.js";
import { shownRuns } from "./shown-runs.js";
import type { Model } from "./trial.js";
import type { ProgramWork } from "./work.js";

const WORDING_SHARE = 0.1;

export class ProgramSuite implements TestSuite<ProgramWork> {
  readonly checks: readonly SuiteCheck[];
  readonly unexplained: Suite<ProgramWork>;
  readonly parts: readonly ProgramPart[];
  readonly #wordings: readonly SuiteCheck[];

  private constructor(
    private readonly folder: LabFolder,
    runs: readonly RunCheck[],
    models: ReadonlyMap<Case, Model>,
  ) {
    const { settings } = folder;
    const given = new Map(folder.given.map((file) => [innerPath(file), file.text]));
    const checks = runs.map(({ cases, ...check }): TrialCheck => {
      const common = { given, isExact: isExact(settings, check.id) };
      return {
        ...check,
        trials: cases.map((each) => ({ ...each, ...common, model: models.get(each)! })),
      };
    });
    const names = [...new Set(runs.map(({ id }) => partOf(id)))];
    // A handout may lack a program whose cases are all hidden.
    if (folder.records.length === 0 && typeof settings.wording !== "string")
      for (const name of Object.keys(settings.wording ?? {}))
        refuseUnknown(settings, ["wording", name], name, "program", names);
    this.parts = names.map(
      (name) =>
        new ProgramPart(
          name,
          checks.filter(({ id }) => partOf(id) === name),
          wordingOf(settings, name),
        ),
    );
    this.#wordings = this.parts
      .filter(({ name, wording }) => wording !== "free" && !settings.exact.includes(name))
      .map(({ name, checks }) => ({
        id: `${name}.wording`,
        title: { kind: "wording" },
        isHidden: checks.every(({ isHidden }) => isHidden),
        share: WORDING_SHARE,
      }));
    this.checks = [
      ...runs.map(({ id, title, isHidden }) => ({ id, title, isHidden })),
      ...this.#wordings,
    ];
    this.unexplained = { checks: this.checks, judge: (work) => this.#judge(work, firstVerdicts) };
  }

  /** Throws a `LabError` for a file that cannot be used, or a solution that fails. */
  static async of(
    folder: LabFolder,
    opener: Opener<ProgramWork>,
    varying: readonly Varying[] = [],
  ): Promise<ProgramSuite> {
    const checks = writtenChecks(folder);
    for (const each of varying) checks.push(...(await variedChecks(each, folder)));
    return new ProgramSuite(folder, checks, await modelsOf(checks, folder, opener));
  }

  judge(work: ProgramWork): Promise<Map<string, Outcome>> {
    return this.#judge(work, confirmedVerdicts);
  }

  record(): RecordFile[] {
    const shown = this.parts.flatMap(({ checks }) => checks).filter(({ isHidden }) => !isHidden);
    const models = shown.map(({ id, trials }) => {
      const { model } = trials[0]!;
      return [id, { ...model, seconds: worthRecording(model.seconds ?? 0) }] as const;
    });
    return shown.length > 0 ? [MODELS.write(Object.fromEntries(models))] : [];
  }

  shownRuns(): RunExample[] {
    return shownRuns(this.parts, this.folder);
  }

  advice(): string[] {
    return adviceOn(this.parts);
  }

  async #judge(work: ProgramWork, judging: Judging): Promise<Map<string, Outcome>> {
    const { settings } = this.folder;
    const outcomes = new Map(this.checks.map(({ id }) => [id, PASSED]));
    const verdicts = await judging(this.parts, work, settings);
    for (const part of this.parts) {
      const wording = this.#wordings.find(({ id }) => partOf(id) === part.name);
      const symptoms = new Set<string>();
      for (const check of part.checks) {
        const { outcome, slip } = worstOf(
          check.trials.flatMap((trial) => verdicts.get(trial) ?? []),
        );
        const shown = (of: SuiteCheck, own: Outcome): Outcome =>
          check.isHidden && !settings.reveal ? unrevealed(of, own) : own;
        outcomes.set(check.id, shown(check, firstOrEcho(outcome, symptoms)));
        if (slip && wording && outcomes.get(wording.id) === PASSED)
          outcomes.set(wording.id, shown(wording, failed(slip)));
      }
    }
    return outcomes;
  }
}

/** That of a check's first case that fails, or else is in doubt, or else has a slip. */
function worstOf(verdicts: readonly Verdict[]): Verdict {
  return (
    verdicts.find(({ outcome }) => outcome.status === "failed") ??
    verdicts.find(({ outcome }) => outcome.status === "review") ??
    verdicts.find(({ slip }) => slip) ??
    verdicts[0]!
  );
}

/** A fault is shown on its first case, which the student has, and which is likely the simplest. */
function firstOrEcho(outcome: Outcome, seen: Set<string>): Outcome {
  if (outcome.status !== "failed") return outcome;
  const isEcho = seen.has(outcome.fault.symptom);
  seen.add(outcome.fault.symptom);
  return failed({ ...outcome.fault, isEcho });
}
