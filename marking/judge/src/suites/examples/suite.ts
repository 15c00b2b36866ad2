// The checks that a lab's tests/ and hidden/ make, and the judging of one hand-in by them.
import type { LabFolder } from "../../lab/folder.js";
import type { RecordFile } from "../../lab/record.js";
import { unrevealed, type Suite, type SuiteCheck, type TestSuite } from "../../lab/suite.js";
import type { Attachments } from "../../model/lab.js";
import { PASSED, review, type Outcome } from "../../model/outcome/outcome.js";
import { Examiner, type Failure } from "./examiner.js";
import type { Interpreter, Prompt, Varying } from "./interpreter.js";
import { planOf, type Plan, type Written } from "./plan.js";
import { recordsOf } from "./record.js";
import { outcomeOf } from "./referee.js";
import { afterRetries, type AimedCheck, type Retried } from "./retries.js";
import { shortestWays } from "./shorten.js";
import { subjectOf } from "./subject.js";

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
    return this.plan.key.traces.called;
  }

  /** Shortening each fault costs a run of the solution, and repeating it a process. */
  get unexplained(): Suite<Interpreter> {
    const judge = async (work: Interpreter): Promise<Map<string, Outcome>> => {
      const { key } = this.plan;
      const { remaining } = await this.#retried(new Examiner(work, key, false));
      return this.#outcomes(remaining, ({ example, answer }) =>
        outcomeOf(example, answer, key.criteriaOf(example)),
      );
    };
    return { checks: this.checks, judge };
  }

  async judge(
    work: Interpreter,
    _: unknown,
    { notes }: Attachments,
  ): Promise<Map<string, Outcome>> {
    const { key } = this.plan;
    const examiner = new Examiner(work, key);
    const { remaining, cleared } = await this.#retried(examiner);
    const idsOf = (checks: readonly AimedCheck[]): string[] => checks.map(({ id }) => id);
    for (const { checks, waitsOn } of cleared)
      notes.push({ kind: "passedInRetry", ids: idsOf(checks), waitsOn: idsOf(waitsOn) });

    const failures = [...remaining.values()].map(({ failure }) => failure);
    const wayTo = await (this.folder.solution.length > 0 && failures.length > 0
      ? key.onSolution((solution) => shortestWays(failures, examiner, key, solution))
      : shortestWays(failures, examiner, key, undefined));
    return this.#outcomes(remaining, (failure) => {
      const { example, answer, script } = failure;
      const subject = subjectOf(example, script, key);
      return outcomeOf(example, answer, key.criteriaOf(example), wayTo(failure), subject);
    });
  }

  /** It names the methods that a retry could replace, but for the fields that they use. */
  advice(): string[] {
    const { key, checks } = this.plan;
    const isWanted = (name: string): boolean =>
      checks.some(({ about }) => about.has(name)) && !name.endsWith(".__init__");
    const methods = key.prompt.definitions.flatMap(({ name, usesPrivate }) =>
      usesPrivate && name.includes(".") && isWanted(name) ? name : [],
    );
    if (methods.length === 0 || !this.folder.settings.retries) return [];
    return [
      `These use fields that the tests do not mention, so they cannot stand in for a student who keeps the data in another form, unless stand-ins/ has a version that does not: ${methods.join(", ")}.`,
    ];
  }

  record(): RecordFile[] {
    const { key, checks } = this.plan;
    const scripts = new Set(checks.flatMap(({ cases }) => cases.map(({ script }) => script)));
    const shown = [...scripts].flatMap(({ examples, isHidden }) => (isHidden ? [] : examples));
    return recordsOf([...new Set(shown)].map((example) => [example, key.learntOf(example)]));
  }

  async #retried(examiner: Examiner): Promise<Retried> {
    const { key, checks } = this.plan;
    const { reveal, retries } = this.folder.settings;
    // What is shown must have run before the work has seen any hidden input.
    for (const check of reveal ? [] : checks)
      await examiner.attempt({
        ...check,
        cases: check.cases.filter(({ script }) => !script.isHidden),
      });
    const failures = new Map<AimedCheck, Failure>();
    for (const check of checks) {
      const failure = await examiner.attempt(check);
      if (failure) failures.set(check, failure);
    }
    const { definitions } = key.prompt;
    if (retries)
      return afterRetries(failures, {
        work: examiner,
        definitions,
        solutionCalls: key.traces.within,
      });
    const remaining = new Map([...failures].map(([check, failure]) => [check, { failure }]));
    return { remaining, cleared: [] };
  }

  #outcomes(
    remaining: Retried["remaining"],
    shown: (failure: Failure) => Outcome,
  ): Map<string, Outcome> {
    const outcomes = new Map(this.checks.map(({ id }) => [id, PASSED]));
    for (const [check, { failure, needs }] of remaining) {
      const outcome =
        needs === undefined ? shown(failure) : review({ kind: "needsOwnFile", file: needs });
      const isSecret = failure.script.isHidden && !this.folder.settings.reveal;
      outcomes.set(check.id, isSecret ? unrevealed(check, outcome) : outcome);
    }
    for (const [{ id }, { echoes }] of remaining) {
      const [echo, original] = [outcomes.get(id)!, echoes && outcomes.get(echoes.id)];
      if (echo.status === "failed" && original?.status === "failed")
        outcomes.set(id, {
          ...echo,
          fault: { ...echo.fault, symptom: original.fault.symptom, isEcho: true },
        });
    }
    return outcomes;
  }
}
