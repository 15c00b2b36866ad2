import type { Example } from "./doctest-file.js";
import type { Answer, Interpreter, RunOptions, Step } from "./interpreter.js";

/** The answers of one run of some examples. It goes on past one that ends the process. */
export class Transcript {
  readonly #answers = new Map<Example, Answer>();
  /** The examples that have raised, or ended the process. */
  readonly unfinished = new Set<Example>();

  constructor(
    private readonly interpreter: Interpreter,
    private readonly examples: readonly Example[],
    private readonly secondsFor: (example: Example) => number,
    private options: RunOptions = {},
  ) {}

  /**
   * Answers several new transcripts, which share their interpreter and options, in one request.
   * Those that this leaves unfinished are run step by step when they are asked.
   */
  static async runAhead(transcripts: readonly Transcript[], batchSeconds: number): Promise<void> {
    if (!transcripts[0]) return;
    const { interpreter, options } = transcripts[0];
    const scripts = transcripts.map((each) => each.#stepsOf(each.examples));
    const answers = await interpreter.run(scripts, { ...options, batchSeconds });
    let from = 0;
    for (const transcript of transcripts) {
      const own = answers.slice(from, (from += transcript.examples.length));
      if (own.some(({ kind }) => kind === "ended")) return;
      own.forEach((answer, at) => transcript.#keep(transcript.examples[at]!, answer));
    }
  }

  async answerTo(example: Example): Promise<Answer> {
    while (!this.#answers.has(example)) {
      const examples = this.survivors(this.examples);
      const steps = this.#stepsOf(examples);
      const answers = await this.interpreter.run([steps], this.options);
      // The work can stop the driver from answering only by forging its messages.
      if (answers.length < steps.length && answers.at(-1)?.kind !== "ended")
        answers.push({ kind: "ended", end: { cause: "stall", status: null, signal: null } });
      examples.slice(0, answers.length).forEach((each, at) => {
        if (answers[at]!.kind === "ended" || !this.#answers.has(each))
          this.#keep(each, answers[at]!);
      });
    }
    return this.#answers.get(example)!;
  }

  /** The same, but that an answer that `isSuspect` is had again in a new process, if it shared one. */
  async sureAnswerTo(example: Example, isSuspect: (answer: Answer) => boolean): Promise<Answer> {
    const answer = await this.answerTo(example);
    if (!answer.wasShared || !isSuspect(answer)) return answer;
    this.options = { ...this.options, isAlone: true };
    this.#answers.clear();
    this.unfinished.clear();
    return this.answerTo(example);
  }

  /** Those of some examples that did not end the process. */
  survivors(examples: readonly Example[]): readonly Example[] {
    return examples.filter((each) => this.#answers.get(each)?.kind !== "ended");
  }

  #keep(example: Example, answer: Answer): void {
    this.#answers.set(example, answer);
    if (answer.kind !== "returned") this.unfinished.add(example);
  }

  #stepsOf(examples: readonly Example[]): Step[] {
    return examples.map((each) => ({
      code: each.code,
      want: each.want,
      seconds: this.secondsFor(each),
    }));
  }
}
