// The checks that a lab's tests/ and hidden/ make, and the judging of one hand-in by them.
import { PRINTING_FILE, type LabFolder } from "../../lab/folder.js";
import type { Suite, SuiteCheck, TestSuite } from "../../lab/suite.js";
import { failed, PASSED, review, type Outcome } from "../../model/outcome/outcome.js";
import type { Source } from "../../model/source.js";
import { Examiner, type Failure } from "./examiner.js";
import type { Interpreter, Prompt, Varying } from "./interpreter.js";
import { planOf, type Plan, type Written } from "./plan.js";
import { afterRetries, type AimedCheck, type FinalFailure } from "./retries.js";

export class ExampleSuite implements TestSuite<Interpreter> {
  readonly checks: readonly SuiteCheck[];

  private constructor(
    private readonly folder: LabFolder,
    private readonly plan: Plan,
  ) {
    this.checks = plan.checks.map(({ id, title, cases }) => ({
      id,
      title,
      isHidden: cases.every(({ script }) => script.isHidden),
    }));
  }

  /** Throws a `LabError` for a file that cannot be used, or a solution that fails. */
  static async of(
    written: Written,
    prompt: Prompt,
    varying: readonly Varying[] = [],
  ): Promise<ExampleSuite> {
    return new ExampleSuite(written.folder, await planOf(written, prompt, varying));
  }

  /** Every definition that some example calls directly. */
  get called(): string[] {
    return this.plan.key.called;
  }

  /** Shortening each fault costs a run of the solution. */
  get unexplained(): Suite<Interpreter> {
    return { checks: this.checks, judge: (work) => this.#judge(work, false) };
  }

  judge(work: Interpreter): Promise<Map<string, Outcome>> {
    return this.#judge(work, true);
  }

  async #judge(work: Interpreter, shortens: boolean): Promise<Map<string, Outcome>> {
    const { key, checks } = this.plan;
    const examiner = new Examiner(work, key, this.folder);
    const failures = new Map<AimedCheck, Failure>();
    for (const check of checks) {
      const failure = await examiner.attempt(check);
      if (failure) failures.set(check, failure);
    }
    const outcomes = new Map(checks.map(({ id }) => [id, PASSED]));
    const remaining = await afterRetries(failures, examiner, key.prompt.definitions);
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

  /** It names the methods that a retry could replace, but for their use of private fields. */
  advice(): string[] {
    const { key, checks } = this.plan;
    const isWanted = (name: string): boolean =>
      checks.some(({ about }) => about.has(name)) && !name.endsWith(".__init__");
    const methods = key.prompt.definitions.flatMap(({ name, usesPrivate }) =>
      usesPrivate && name.includes(".") && isWanted(name) ? name : [],
    );
    if (methods.length === 0) return [];
    return [
      `These use private fields, so a fault in one may also fail the checks of other methods, unless stand-ins/ has a version that does not: ${methods.join(", ")}.`,
    ];
  }

  /** It holds the lines of each file in tests/ on which the solution prints. */
  record(): [string, string][] {
    const examples = new Set(
      this.plan.checks.flatMap(({ cases }) => cases.flatMap(({ script }) => script.examples)),
    );
    const linesIn = (file: Source): number[] =>
      [...examples]
        .filter((each) => each.file === file && this.plan.key.mannerOf(each)?.prints)
        .map(({ line }) => line);
    const isKnown = this.folder.solution.length > 0 || this.folder.printing !== undefined;
    const printing = Object.fromEntries(
      isKnown ? this.folder.tests.map(({ file }) => [file.name, linesIn(file)]) : [],
    );
    return [[PRINTING_FILE, `${JSON.stringify(printing)}\n`]];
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
