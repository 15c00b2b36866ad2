// What the solution does on each example. It is run once for a whole class.
import { LabError, solutionError, type SolutionError } from "../../lab/error.js";
import type { LabFolder } from "../../lab/folder.js";
import { withWork } from "../../lab/language.js";
import { handInOf, type Source } from "../../model/source.js";
import { isChecked, type Case, type Script } from "./checks.js";
import type { Example } from "./doctest-file.js";
import type { Answer, Interpreter, Prompt } from "./interpreter.js";
import { outcomeOf, passes, type Manner } from "./referee.js";
import { shortcutsTo } from "./shortcuts.js";
import { Transcript } from "./transcript.js";

/** Tracing calls slows the solution down. */
const TRACING_ALLOWANCE = 20;

export class Key {
  readonly #manners = new Map<Example, Manner>();
  readonly #seconds = new Map<Example, number>();
  readonly #calls = new Map<Script, Map<Example, readonly string[]>>();
  readonly #shortcuts = new Map<Script, Map<Example, Promise<Example[][]>>>();

  constructor(
    private readonly folder: LabFolder,
    readonly prompt: Prompt,
  ) {}

  mannerOf(example: Example): Manner | undefined {
    return this.#manners.get(example);
  }

  /** The processor time that the solution took. */
  secondsOf(example: Example): number {
    return this.#seconds.get(example) ?? 0;
  }

  onSolution<T>(work: (solution: Interpreter) => Promise<T>): Promise<T> {
    return withWork(this.prompt, handInOf(this.folder.solution), work);
  }

  /** Runs the solution on some scripts, and resolves to its first failure, if any. */
  async learn(
    solution: Interpreter,
    scripts: Iterable<Script>,
  ): Promise<SolutionError | undefined> {
    for (const { examples } of new Set(scripts)) {
      const transcript = this.#transcript(solution, examples);
      for (const example of examples) {
        const answer = await transcript.answerTo(example);
        this.#remember(example, answer);
        const manner = this.mannerOf(example);
        if (!passes(example, answer, manner))
          return solutionError(example.file, example.line, outcomeOf(example, answer, manner, []));
      }
    }
    return undefined;
  }

  /** The examples of some varied cases, each expecting what the solution gives. */
  async answered(solution: Interpreter, cases: readonly Example[][]): Promise<Example[][]> {
    const transcripts = cases.map((examples) => this.#transcript(solution, examples));
    await Transcript.runAhead(transcripts, this.folder.settings.seconds);
    const answered: Example[][] = [];
    for (const [at, examples] of cases.entries())
      answered.push(await this.#answeredCase(examples, transcripts[at]!));
    return answered;
  }

  /** Learns from a handout's record, where there is no solution to run. */
  learnPrinting(examples: Iterable<Example>, printing: Source): void {
    let lines: Partial<Record<string, unknown>>;
    try {
      lines = Object(JSON.parse(printing.text)) as typeof lines;
    } catch {
      throw new LabError(printing, undefined, "it is damaged. Get the starter again");
    }
    for (const example of examples) {
      const own = lines[example.file.name];
      if (Array.isArray(own))
        this.#manners.set(example, { prints: own.includes(example.line), returns: false });
    }
  }

  /** Learns what each example of some scripts calls directly. */
  async trace(solution: Interpreter, scripts: Iterable<Script>): Promise<void> {
    const seconds = TRACING_ALLOWANCE * this.folder.settings.seconds;
    const traced = [...new Set(scripts)];
    const transcripts = traced.map(
      ({ examples }) => new Transcript(solution, examples, () => seconds, { traces: true }),
    );
    await Transcript.runAhead(transcripts, seconds);
    for (const [at, script] of traced.entries()) {
      const calls = new Map<Example, readonly string[]>();
      for (const example of script.examples)
        calls.set(example, (await transcripts[at]!.answerTo(example)).calls ?? []);
      this.#calls.set(script, calls);
    }
  }

  /** All that the traced scripts call directly. */
  get called(): string[] {
    return [...new Set([...this.#calls.values()].flatMap((calls) => [...calls.values()].flat()))];
  }

  /** What a case of a traced script calls: in its checked examples or, if they call nothing, in all. */
  calledBy({ script, own }: Case): string[] {
    const calls = this.#calls.get(script)!;
    const upToLast = script.examples.slice(0, script.examples.indexOf(own.at(-1)!) + 1);
    const candidates = [own.filter(isChecked), own, upToLast];
    return (
      candidates
        .map((examples) => examples.flatMap((each) => calls.get(each)!))
        .find(({ length }) => length > 0) ?? []
    );
  }

  /** Shorter ways to an example, after which the solution still gives what it expects. */
  shortcutsTo(solution: Interpreter, example: Example, script: Script): Promise<Example[][]> {
    const known = this.#shortcuts.get(script) ?? new Map<Example, Promise<Example[][]>>();
    this.#shortcuts.set(script, known);
    if (!known.has(example)) known.set(example, this.#findShortcuts(solution, example, script));
    return known.get(example)!;
  }

  async #answeredCase(unanswered: readonly Example[], transcript: Transcript): Promise<Example[]> {
    const examples: Example[] = [];
    for (const example of unanswered) {
      const answer = await transcript.answerTo(example);
      if (answer.kind !== "returned")
        throw solutionError(
          example.file,
          example.line,
          outcomeOf(example, answer, undefined, examples),
        );
      const { output } = answer;
      if (/ at 0x\w+>/.test(output))
        throw new LabError(
          example.file,
          example.line,
          `${example.code} shows ${output.trim()}, which no work can match. Show its contents, or assign it`,
        );
      examples.push({ ...example, want: output.replace(/(?<=[^\n])$/, "\n") });
      this.#remember(examples.at(-1)!, answer);
    }
    return examples;
  }

  async #findShortcuts(
    solution: Interpreter,
    example: Example,
    { examples }: Script,
  ): Promise<Example[][]> {
    const earlier = examples.slice(0, examples.indexOf(example));
    const [bare, full] = shortcutsTo(example, earlier, this.prompt);
    // With no solution to confirm it, no example that touches the same variables is left out.
    const candidates = (
      this.folder.solution.length > 0 && bare.length < full.length ? [bare, full] : [full]
    ).filter(({ length }) => length < earlier.length);
    if (this.folder.solution.length === 0) return candidates;
    const sound = [];
    for (const candidate of candidates) {
      const answer = await this.#transcript(solution, [...candidate, example]).answerTo(example);
      if (passes(example, answer, this.mannerOf(example))) sound.push(candidate);
    }
    return sound;
  }

  #transcript(solution: Interpreter, examples: readonly Example[]): Transcript {
    return new Transcript(solution, examples, () => this.folder.settings.seconds, {
      isTimed: true,
    });
  }

  #remember(example: Example, answer: Answer): void {
    if (answer.kind !== "returned") return;
    this.#manners.set(example, {
      prints: answer.output !== answer.shown,
      returns: answer.hasValue,
    });
    this.#seconds.set(example, answer.seconds ?? 0);
  }
}
