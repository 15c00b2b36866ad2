// Runs checks on one student's work.
import { TIME } from "../../model/limits.js";
import { partOf } from "../../model/lab.js";
import { CallGraph } from "./call-graph.js";
import { isChecked, type Case, type ExampleCheck, type Script } from "./checks.js";
import type { Example } from "./doctest-file.js";
import type { Answer, Interpreter, RunOptions, StandIns } from "./interpreter.js";
import type { Key } from "./key.js";
import { isSameAnswer, passes } from "./referee.js";
import { Transcript } from "./transcript.js";

/** The first example of a check that did not pass. */
export interface Failure {
  readonly part: string;
  readonly script: Script;
  readonly example: Example;
  readonly answer: Answer;
  readonly transcript: Transcript;
}

export class Examiner {
  /** Many checks may share one script, which is run once for each choice of stand-ins. */
  readonly #transcripts = new Map<string, Map<Script, Transcript>>();
  readonly #hungParts = new Set<string>();
  /** The answer that each example was seen to fail with, in a new process. */
  readonly #confirmed = new Map<Example, Answer>();
  readonly #failedParts = new Set<string>();
  readonly #traced = new Set<Script>();
  readonly calls = new CallGraph();

  constructor(
    private readonly work: Interpreter,
    private readonly key: Key,
    /** Whether a failure counts only once it is seen in a new process. */
    private readonly repeats = true,
  ) {}

  async attempt({ id, cases }: ExampleCheck, standIns?: StandIns): Promise<Failure | undefined> {
    const firstFailure = async (some: readonly Case[]): Promise<Failure | undefined> => {
      for (const each of some) {
        const failure = await this.#sureFailureIn(partOf(id), each, standIns);
        if (failure) return failure;
      }
      return undefined;
    };
    const varied = cases.filter(({ script }) => script.isVaried);
    return (
      (await firstFailure(cases.filter(({ script }) => !script.isVaried))) ??
      firstFailure(await this.#suspect(varied, standIns))
    );
  }

  /** Adds to `calls` those that the work makes in the script of a failure. */
  async trace({ part, script, example }: Failure): Promise<void> {
    if (this.#traced.has(script)) return;
    this.#traced.add(script);
    await this.transcript(part, script.examples, { onCall: this.calls.add }).answerTo(example);
  }

  transcript(part: string, examples: readonly Example[], options?: RunOptions): Transcript {
    const limitOf = (each: Example): number => this.key.limitOf(each, this.#hungParts.has(part));
    return new Transcript(this.work, examples, limitOf, options);
  }

  /** Varied cases are many, so they run as one batch. Only those that fail there are run afresh. */
  async #suspect(cases: readonly Case[], standIns: StandIns | undefined): Promise<readonly Case[]> {
    const examples = cases.flatMap(({ own }) => own);
    if (examples.length === 0) return [];
    const taken = examples.reduce((sum, each) => sum + (this.key.learntOf(each).seconds ?? 0), 0);
    const batchSeconds = TIME.batch + TIME.test.overSolution * taken;
    const scripts = cases.map(({ own }) =>
      own.map((each) => ({ code: each.code, want: each.want, seconds: this.key.limitOf(each) })),
    );
    const answers = await this.work.run(scripts, { standIns, batchSeconds, keepsModules: true });
    if (answers.length < examples.length) return cases;
    const wrong = new Set(
      examples.filter((each, at) => !passes(each, answers[at]!, this.key.criteriaOf(each))),
    );
    return cases.filter(({ own }) => own.some((each) => wrong.has(each)));
  }

  async #failureIn(
    part: string,
    { script, own }: Case,
    standIns: StandIns | undefined,
  ): Promise<Failure | undefined> {
    const transcript = this.#sharedTranscript(part, script, standIns);
    for (const each of own) {
      const answer = await transcript.sureAnswerTo(each, (shared) =>
        this.#needsRepeat(part, each, shared),
      );
      if (answer.kind === "ended" && answer.end.cause === "hang") this.#hungParts.add(part);
      if (passes(each, answer, this.key.criteriaOf(each))) continue;

      this.#confirmed.set(each, answer);
      this.#failedParts.add(part);
      const example = this.#culprit(each, script, transcript) ?? each;
      return { part, script, example, answer: await transcript.answerTo(example), transcript };
    }
    return undefined;
  }

  /** A varied case fails only against what the solution gives in a new process too. */
  async #sureFailureIn(
    part: string,
    each: Case,
    standIns?: StandIns,
  ): Promise<Failure | undefined> {
    const failure = await this.#failureIn(part, each, standIns);
    const mayBeSpoilt = failure?.script.isVaried && failure.answer.kind === "returned";
    if (!mayBeSpoilt || !this.repeats || this.work.isSlowToStart) return failure;
    const script = await this.key.answeredAlone(each.script);
    if (script === each.script) return failure;
    return this.#failureIn(part, { script, own: script.examples }, standIns);
  }

  #needsRepeat(part: string, example: Example, answer: Answer): boolean {
    if (!this.repeats || passes(example, answer, this.key.criteriaOf(example))) return false;
    if (answer.kind === "raised" && answer.unusable) return false;
    if (this.work.isSlowToStart && this.#failedParts.has(part)) return false;
    // A retry that fails as the work did alone has nothing new to confirm.
    const known = this.#confirmed.get(example);
    return !known || !isSameAnswer(known, answer);
  }

  /** An earlier statement that this example builds on, and that never finished. */
  #culprit(example: Example, script: Script, { unfinished }: Transcript): Example | undefined {
    const isBroken = (each: Example): boolean => !isChecked(each) && unfinished.has(each);
    if (unfinished.size === 0) return undefined;
    return this.key.shortcutsOf(script).to(example, "full").find(isBroken);
  }

  #sharedTranscript(part: string, script: Script, standIns: StandIns | undefined): Transcript {
    const name = JSON.stringify(standIns ?? null);
    const transcripts = this.#transcripts.get(name) ?? new Map<Script, Transcript>();
    this.#transcripts.set(name, transcripts);
    if (!transcripts.has(script))
      transcripts.set(script, this.transcript(part, script.examples, { standIns }));
    return transcripts.get(script)!;
  }
}
