// Runs checks on one student's work, and finds the fewest examples that show each failure.
import type { LabFolder } from "../../lab/folder.js";
import { partOf } from "../../model/lab.js";
import type { Outcome } from "../../model/outcome/outcome.js";
import { isChecked, type Case, type ExampleCheck, type Script } from "./checks.js";
import type { Example } from "./doctest-file.js";
import type { Answer, Interpreter, StandIns } from "./interpreter.js";
import type { Key } from "./key.js";
import { isSameAnswer, outcomeOf, passes } from "./referee.js";
import { shortcutsTo } from "./shortcuts.js";
import { Transcript } from "./transcript.js";

/** Once a part has hung, an example gets this share of its time, or this many times the solution's. */
const [LATER_SHARE, OVER_SOLUTION] = [0.1, 20];
/** A batch that takes longer is only run again, case by case. */
const BATCH_SECONDS = 0.1;

/** The first example of a check that did not pass. */
export interface Failure {
  readonly script: Script;
  readonly example: Example;
  readonly answer: Answer;
  /** The examples that ran before it, and came back. */
  readonly before: readonly Example[];
}

export class Examiner {
  /** Many checks may share one script, which is run once for each choice of stand-ins. */
  readonly #transcripts = new Map<string, Map<Script, Transcript>>();
  readonly #hungParts = new Set<string>();
  #hasShortenedHang = false;

  constructor(
    private readonly work: Interpreter,
    private readonly key: Key,
    private readonly folder: LabFolder,
  ) {}

  async attempt({ id, cases }: ExampleCheck, standIns?: StandIns): Promise<Failure | undefined> {
    const part = partOf(id);
    const firstFailure = async (some: readonly Case[]): Promise<Failure | undefined> => {
      for (const each of some) {
        const failure = await this.#failureIn(
          part,
          each,
          this.#sharedTranscript(part, each.script, standIns),
        );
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

  /** Given the solution, it has the shortest steps that, run alone and afresh, fail in the same way. */
  async outcomeOf(
    { id }: ExampleCheck,
    failure: Failure,
    solution?: Interpreter,
  ): Promise<Outcome> {
    const { example, answer } = failure;
    const manner = this.key.mannerOf(example);
    const whole = outcomeOf(example, answer, manner, failure.before);
    if (!solution || whole.status !== "failed" || whole.fault.steps.length === 0) return whole;
    // Each confirmation of a hang costs a process, and only one hang is likely to be shown.
    if (answer.kind === "ended" && this.#hasShortenedHang) return whole;
    this.#hasShortenedHang ||= answer.kind === "ended";

    for (const shortcut of await this.key.shortcutsTo(solution, example, failure.script)) {
      if (!shortcut.every((each) => failure.before.includes(each))) continue;
      const again = await this.#transcript(partOf(id), [...shortcut, example]).answerTo(example);
      if (isSameAnswer(again, answer)) return outcomeOf(example, answer, manner, shortcut);
    }
    return whole;
  }

  /** Varied cases are many, so they run as one batch. Only those that fail there are run afresh. */
  async #suspect(cases: readonly Case[], standIns: StandIns | undefined): Promise<readonly Case[]> {
    const examples = cases.flatMap(({ own }) => own);
    if (examples.length === 0) return [];
    const solution = examples.reduce((sum, each) => sum + this.key.secondsOf(each), 0);
    const batchSeconds = BATCH_SECONDS + OVER_SOLUTION * solution;
    const steps = examples.map(({ code, want }) => ({ code, want, seconds: batchSeconds }));
    const answers = await this.work.run([steps], { standIns, batchSeconds });
    if (answers.length < examples.length) return cases;
    const wrong = new Set(
      examples.filter((each, at) => !passes(each, answers[at]!, this.key.mannerOf(each))),
    );
    return cases.filter(({ own }) => own.some((each) => wrong.has(each)));
  }

  async #failureIn(
    part: string,
    { script, own }: Case,
    transcript: Transcript,
  ): Promise<Failure | undefined> {
    for (const each of own) {
      const answer = await transcript.answerTo(each);
      if (answer.kind === "ended" && answer.end.cause === "hang") this.#hungParts.add(part);
      if (passes(each, answer, this.key.mannerOf(each))) continue;

      const example = this.#culprit(each, transcript) ?? each;
      const before = transcript
        .before(example)
        .flatMap(([earlier, { kind }]) => (kind === "ended" ? [] : earlier));
      return { script, example, answer: await transcript.answerTo(example), before };
    }
    return undefined;
  }

  /** An earlier statement that this example builds on, and that never finished. */
  #culprit(example: Example, transcript: Transcript): Example | undefined {
    const earlier = transcript.before(example);
    const broken = earlier.filter(([each, { kind }]) => kind !== "returned" && !isChecked(each));
    if (broken.length === 0) return undefined;
    const [, needed] = shortcutsTo(
      example,
      earlier.map(([each]) => each),
      this.key.prompt,
    );
    return broken.find(([each]) => needed.includes(each))?.[0];
  }

  #sharedTranscript(part: string, script: Script, standIns: StandIns | undefined): Transcript {
    const name = JSON.stringify(standIns ?? null);
    const transcripts = this.#transcripts.get(name) ?? new Map<Script, Transcript>();
    this.#transcripts.set(name, transcripts);
    if (!transcripts.has(script))
      transcripts.set(script, this.#transcript(part, script.examples, standIns));
    return transcripts.get(script)!;
  }

  #transcript(part: string, examples: readonly Example[], standIns?: StandIns): Transcript {
    const { seconds } = this.folder.settings;
    const secondsFor = (example: Example): number => {
      if (!this.#hungParts.has(part)) return seconds;
      return Math.min(
        seconds,
        Math.max(LATER_SHARE * seconds, OVER_SOLUTION * this.key.secondsOf(example)),
      );
    };
    return new Transcript(this.work, examples, secondsFor, { standIns });
  }
}
