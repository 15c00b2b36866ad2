// The checks that a lab's tests/ and hidden/ make, and the judging of one hand-in by them.
import type { Source } from "../../hand-in/hand-in.js";
import type { LabFolder } from "../../lab/folder.js";
import type { Interpreter, Runtime } from "../../languages/language.js";
import { failed, PASSED, review, type Outcome } from "../../outcome/outcome.js";
import type { Suite, SuiteCheck } from "../suite.js";
import { Examiner, type Failure } from "./examiner.js";
import { planOf, type Plan } from "./plan.js";
import { afterRetries, type AimedCheck, type FinalFailure } from "./retries.js";

export class ExampleSuite implements Suite {
  readonly checks: readonly SuiteCheck[];

  private constructor(
    private readonly folder: LabFolder,
    private readonly plan: Plan,
  ) {
    const rules = Object.entries(folder.settings.forbid).map(([part, names]): SuiteCheck => ({
      id: `${part}.forbidden`,
      title: { kind: "forbids", names },
      isHidden: false,
      isRule: true,
    }));
    const examples = plan.checks.map(({ id, title, cases }) => ({
      id,
      title,
      isHidden: cases.every(({ script }) => script.isHidden),
    }));
    this.checks = [...examples, ...rules];
  }

  /** Throws a `LabError` for a file that cannot be used, or a solution that fails. */
  static async of(folder: LabFolder): Promise<ExampleSuite> {
    return new ExampleSuite(folder, await planOf(folder));
  }

  get runtime(): Runtime {
    return this.plan.runtime;
  }

  /** For work whose faults nobody will read. Shortening each one costs a run of the solution. */
  get unshortened(): Suite {
    return { checks: this.checks, judge: (work) => this.#judge(work, false) };
  }

  judge(work: Interpreter): Promise<Map<string, Outcome>> {
    return this.#judge(work, true);
  }

  async #judge(work: Interpreter, shortens: boolean): Promise<Map<string, Outcome>> {
    const { runtime, key, checks } = this.plan;
    const examiner = new Examiner(work, key, this.folder);
    const failures = new Map<AimedCheck, Failure>();
    for (const check of checks) {
      const failure = await examiner.attempt(check);
      if (failure) failures.set(check, failure);
    }
    const outcomes = new Map(checks.map(({ id }) => [id, PASSED]));
    for (const [part, names] of Object.entries(this.folder.settings.forbid))
      outcomes.set(`${part}.forbidden`, await work.forbids!(part, names));

    const remaining = await afterRetries(failures, examiner, runtime.definitions);
    const show = async (solution?: Interpreter): Promise<void> => {
      for (const [check, entry] of remaining)
        outcomes.set(check.id, await this.#shown(check, entry, examiner, solution));
    };
    await (shortens && remaining.size > 0 ? key.onSolution(show) : show());
    for (const [{ id }, { echoes }] of remaining) {
      const [echo, original] = [outcomes.get(id)!, echoes && outcomes.get(echoes.id)];
      if (echo.status === "failed" && original?.status === "failed")
        outcomes.set(id, failed({ ...echo.fault, symptom: original.fault.symptom, isEcho: true }));
    }
    return outcomes;
  }

  /** For a lab with no starter/. Only Python can make one. */
  async makeStarter(): Promise<Source[]> {
    const { runtime, called } = this.plan;
    return this.folder.solution.length > 0 && runtime.makeStarter
      ? runtime.makeStarter(called)
      : [];
  }

  /** The methods that a retry could replace, but for their use of the solution's private fields. */
  ungraftable(): string[] {
    const { runtime, checks } = this.plan;
    const isWanted = (name: string): boolean =>
      checks.some(({ about }) => about.has(name)) && !name.endsWith(".__init__");
    return runtime.definitions.flatMap(({ name, usesPrivate }) =>
      usesPrivate && name.includes(".") && isWanted(name) ? name : [],
    );
  }

  /** The lines of each file in tests/ on which the solution prints. */
  printing(): Record<string, number[]> {
    const examples = new Set(
      this.plan.checks.flatMap(({ cases }) => cases.flatMap(({ script }) => script.examples)),
    );
    const linesIn = (file: Source): number[] =>
      [...examples]
        .filter((each) => each.file === file && this.plan.key.mannerOf(each)?.prints)
        .map(({ line }) => line);
    const isKnown = this.folder.solution.length > 0 || this.folder.printing !== undefined;
    return Object.fromEntries(
      isKnown ? this.folder.tests.map(({ file }) => [file.name, linesIn(file)]) : [],
    );
  }

  async #shown(
    check: AimedCheck,
    { failure, needs }: FinalFailure,
    examiner: Examiner,
    solution: Interpreter | undefined,
  ): Promise<Outcome> {
    if (needs !== undefined) return review({ kind: "needsOwnFile", file: needs });
    const outcome = await examiner.outcomeOf(check, failure, solution);
    if (this.folder.settings.reveal || !failure.script.isHidden) return outcome;
    if (outcome.status === "review" && outcome.doubt.kind === "inconclusive")
      return review({ ...outcome.doubt, code: check.id });
    // A file that does not load gives nothing of the check away.
    if (outcome.status !== "failed" || outcome.fault.steps.length === 0) return outcome;
    return failed({
      steps: [],
      expected: { kind: "toWork" },
      cause: { kind: "unrevealed" },
      symptom: check.id,
    });
  }
}
