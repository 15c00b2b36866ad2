// The checks of a lab's whole programs: one for each case, and one for each part's wording.
import type { LabFolder } from "../../lab/folder.js";
import type { Opener } from "../../lab/language.js";
import type { RecordFile } from "../../lab/record.js";
import { isExact } from "../../lab/settings.js";
import { unrevealed, type SuiteCheck, type TestSuite } from "../../lab/suite.js";
import { workLimit, worthRecording } from "../../lab/time.js";
import { partOf } from "../../model/lab.js";
import { failed, PASSED, type Outcome } from "../../model/outcome/outcome.js";
import type { Varying } from "../examples/interpreter.js";
import { variedChecks, writtenChecks, type Case, type RunCheck } from "./cases.js";
import { MODELS, modelsOf } from "./models.js";
import { verdictOf, type Model, type Verdict } from "./referee.js";
import type { ProgramWork } from "./work.js";

const WORDING_SHARE = 0.1;
/** Output past ten times the solution's, and this much more, is a flood. */
const [TIMES_SOLUTION, SPARE_BYTES] = [10, 20_000];
/** Faulty work mostly fails one of the first few, and then the rest need not be run. */
const FIRST_RUNS = 3;

export class ProgramSuite implements TestSuite<ProgramWork> {
  readonly checks: readonly SuiteCheck[];
  readonly unexplained = this;
  readonly #wordings: readonly SuiteCheck[];

  private constructor(
    private readonly folder: LabFolder,
    private readonly runs: readonly RunCheck[],
    private readonly models: ReadonlyMap<Case, Model>,
  ) {
    const parts = [...new Set(runs.map(({ id }) => partOf(id)))];
    this.#wordings = parts
      .filter((part) => !folder.settings.exact.includes(part))
      .map((part) => ({
        id: `${part}.wording`,
        title: { kind: "wording" },
        isHidden: runs.every(({ id, isHidden }) => isHidden || partOf(id) !== part),
        share: WORDING_SHARE,
      }));
    this.checks = [
      ...runs.map(({ id, title, isHidden }) => ({ id, title, isHidden })),
      ...this.#wordings,
    ];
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

  async judge(work: ProgramWork): Promise<Map<string, Outcome>> {
    const outcomes = new Map(this.checks.map(({ id }) => [id, PASSED]));
    const [hungParts, symptoms] = [new Set<string>(), new Set<string>()];
    for (const check of this.runs) {
      const { outcome, slip } = await this.#verdictOn(work, check, hungParts);
      const isSecret = check.isHidden && !this.folder.settings.reveal;
      const shown = (of: SuiteCheck, own: Outcome): Outcome =>
        isSecret ? unrevealed(of, own) : own;
      outcomes.set(check.id, shown(check, firstOrEcho(outcome, partOf(check.id), symptoms)));
      const wording = this.#wordings.find(({ id }) => partOf(id) === partOf(check.id));
      if (slip && wording && outcomes.get(wording.id) === PASSED)
        outcomes.set(wording.id, shown(wording, failed(slip)));
    }
    return outcomes;
  }

  record(): RecordFile[] {
    const shown = this.runs.filter(({ isHidden }) => !isHidden);
    const models = shown.map(({ id, cases }) => {
      const model = this.models.get(cases[0]!)!;
      return [id, { ...model, seconds: worthRecording(model.seconds ?? 0) }] as const;
    });
    return shown.length > 0 ? [MODELS.write(Object.fromEntries(models))] : [];
  }

  advice(): string[] {
    const files = new Set([...this.models.values()].flatMap((model) => Object.keys(model.files)));
    if (files.size === 0) return [];
    return [`The solution writes these files, so the work must too: ${[...files].join(", ")}.`];
  }

  /** That of its first case that does not pass, or else of its first with a slip. */
  async #verdictOn(
    work: ProgramWork,
    { id, cases }: RunCheck,
    hungParts: Set<string>,
  ): Promise<Verdict> {
    const { settings } = this.folder;
    const part = partOf(id);
    let verdict: Verdict = { outcome: PASSED };
    for (const some of [cases.slice(0, FIRST_RUNS), cases.slice(FIRST_RUNS)]) {
      const runs = some.map((run) => {
        const { prompted, seconds } = this.models.get(run)!;
        const mostOutput = TIMES_SOLUTION * prompted.length + SPARE_BYTES;
        return {
          input: run.input,
          args: run.args,
          mostOutput,
          seconds: workLimit(settings, seconds, hungParts.has(part)),
        };
      });
      for (const [at, ran] of (runs.length > 0
        ? await work.runProgram(part, runs)
        : []
      ).entries()) {
        if (ran.kind === "ended" && ran.end.cause === "hang") hungParts.add(part);
        const own = verdictOf(some[at]!, this.models.get(some[at]!)!, ran, isExact(settings, id));
        if (own.outcome !== PASSED) return own;
        if (!verdict.slip) verdict = own;
      }
    }
    return verdict;
  }
}

/** A fault is shown on its first case, which the student has, and which is likely the simplest. */
function firstOrEcho(outcome: Outcome, part: string, seen: Set<string>): Outcome {
  if (outcome.status !== "failed") return outcome;
  const isEcho = seen.has(`${part} ${outcome.fault.symptom}`);
  seen.add(`${part} ${outcome.fault.symptom}`);
  return failed({ ...outcome.fault, isEcho });
}
