// What the solution does on each example. It is run once for a whole class.
import { LabError, solutionError } from "../../lab/error.js";
import type { LabFolder } from "../../lab/folder.js";
import { withWork } from "../../lab/language.js";
import { isExact } from "../../lab/settings.js";
import { solutionLimit, workLimit } from "../../lab/time.js";
import { handInOf } from "../../model/source.js";
import type { ExampleCheck, Script } from "./checks.js";
import type { Example } from "./doctest-file.js";
import type { Answer, Interpreter, Prompt, Returned } from "./interpreter.js";
import { recordedIn, type Learnt } from "./record.js";
import { outcomeOf, passes, type Criteria } from "./referee.js";
import { Shortcuts } from "./shortcuts.js";
import { Traces } from "./traces.js";
import { Transcript } from "./transcript.js";

export class Key {
  readonly traces = new Traces();
  readonly #learnt = new Map<Example, Learnt>();
  readonly #recorded: (example: Example) => Learnt;
  readonly #exact = new Set<Example>();
  readonly #shortcuts = new Map<Script, Shortcuts>();
  readonly #alone = new Map<Script, Promise<Script>>();
  readonly #sound = new Map<string, Promise<boolean>>();

  constructor(
    private readonly folder: LabFolder,
    readonly prompt: Prompt,
  ) {
    this.#recorded = recordedIn(folder);
  }

  learntOf(example: Example): Learnt {
    return this.#learnt.get(example) ?? this.#recorded(example);
  }

  criteriaOf(example: Example): Criteria {
    const { prints, returns, ignoresMessage } = this.learntOf(example);
    return { prints, returns, ignoresMessage, isExact: this.#exact.has(example) };
  }

  limitOf(example: Example, hasHung = false): number {
    return workLimit(this.folder.settings, this.learntOf(example).seconds, hasHung);
  }

  heedExact(checks: readonly ExampleCheck[]): void {
    const exact = checks.filter(({ id }) => isExact(this.folder.settings, id));
    for (const example of exact.flatMap(({ cases }) => cases.flatMap(({ own }) => own)))
      if (!onlyImports(example)) this.#exact.add(example);
  }

  onSolution<T>(work: (solution: Interpreter) => Promise<T>): Promise<T> {
    return withWork(this.prompt, handInOf(this.folder.solution), work);
  }

  /** Runs the solution on some scripts, and resolves to its first failure, if any. */
  async learn(solution: Interpreter, scripts: Iterable<Script>): Promise<LabError | undefined> {
    for (const { examples } of new Set(scripts)) {
      const transcript = this.#timed(solution, examples);
      for (const example of examples) {
        const isWrong = (each: Answer): boolean => {
          this.#remember(example, each);
          return !passes(example, each, this.criteriaOf(example));
        };
        const answer = await transcript.sureAnswerTo(example, isWrong);
        if (isWrong(answer))
          return solutionError(
            example.file,
            example.line || undefined,
            outcomeOf(example, answer, this.criteriaOf(example)),
          );
      }
    }
    return undefined;
  }

  /** The examples of some varied cases, each expecting what the solution gives. */
  async answered(solution: Interpreter, cases: readonly Example[][]): Promise<Example[][]> {
    const transcripts = cases.map((examples) => this.#timed(solution, examples));
    await Transcript.runAhead(transcripts, workLimit(this.folder.settings));
    const answered: Example[][] = [];
    for (const [at, examples] of cases.entries())
      answered.push(await this.#answeredCase(examples, transcripts[at]!));
    return answered;
  }

  /** A varied case as the solution answers it in a new process, where no earlier case can spoil that. */
  answeredAlone(script: Script): Promise<Script> {
    const answerAll = async (solution: Interpreter): Promise<Script> => {
      const transcript = this.#timed(solution, script.examples);
      const examples: Example[] = [];
      for (const old of script.examples) {
        const answer = await transcript.answerTo(old);
        const differs = answer.kind === "returned" && !passes(old, answer, this.criteriaOf(old));
        examples.push(differs ? this.#expecting(old, answer) : old);
        if (this.#exact.has(old)) this.#exact.add(examples.at(-1)!);
      }
      return examples.every((each, at) => each === script.examples[at])
        ? script
        : { ...script, examples };
    };
    if (!this.#alone.has(script)) this.#alone.set(script, this.onSolution(answerAll));
    return this.#alone.get(script)!;
  }

  shortcutsOf(script: Script): Shortcuts {
    if (!this.#shortcuts.has(script))
      this.#shortcuts.set(script, new Shortcuts(script.examples, this.prompt));
    return this.#shortcuts.get(script)!;
  }

  /** Whether the solution passes the last example of each list, after only the others of that list. */
  areSound(solution: Interpreter, lists: readonly (readonly Example[])[]): Promise<boolean[]> {
    const names = lists.map((examples) =>
      examples.map(({ file, line, code }) => `${file.path} ${line} ${code}`).join("\n"),
    );
    const fresh = [...new Map(names.map((name, at) => [name, lists[at]!]))].filter(
      ([name]) => !this.#sound.has(name),
    );
    const transcripts = fresh.map(
      ([, examples]) => new Transcript(solution, examples, (each) => this.limitOf(each)),
    );
    // The solution takes one request at a time.
    let turn: Promise<unknown> = Transcript.runAhead(transcripts, workLimit(this.folder.settings));
    fresh.forEach(([name, examples], at) => {
      const last = examples.at(-1)!;
      const isSound = turn.then(async () =>
        passes(last, await transcripts[at]!.answerTo(last), this.criteriaOf(last)),
      );
      this.#sound.set(name, isSound);
      turn = isSound;
    });
    return Promise.all(names.map((name) => this.#sound.get(name)!));
  }

  async #answeredCase(unanswered: readonly Example[], transcript: Transcript): Promise<Example[]> {
    const examples: Example[] = [];
    for (const example of unanswered) {
      const answer = await transcript.sureAnswerTo(example, ({ kind }) => kind !== "returned");
      if (answer.kind !== "returned")
        throw solutionError(
          example.file,
          example.line,
          outcomeOf(example, answer, this.criteriaOf(example), examples),
        );
      const output = onlyImports(example) ? "" : answer.output;
      if (/ at 0x\w+>/.test(output))
        throw new LabError(
          example.file,
          example.line,
          `${example.code} shows ${output.trim()}, which no work can match. Show its contents, or assign it`,
        );
      examples.push(this.#expecting(example, answer));
    }
    return examples;
  }

  #expecting(example: Example, answer: Answer & Returned): Example {
    const want = onlyImports(example) ? "" : answer.output.replace(/(?<=[^\n])$/, "\n");
    const expecting = { ...example, want };
    this.#remember(expecting, answer);
    return expecting;
  }

  #timed(solution: Interpreter, examples: readonly Example[]): Transcript {
    const limit = solutionLimit(this.folder.settings);
    return new Transcript(solution, examples, () => limit, { isTimed: true });
  }

  #remember(example: Example, answer: Answer): void {
    const criteria =
      answer.kind === "returned"
        ? {
            prints: answer.output !== answer.shown && !onlyImports(example),
            returns: answer.hasValue,
          }
        : { ignoresMessage: answer.kind === "raised" && answer.isLanguages };
    // An example that many scripts share loads the work in each, and is slowest the first time.
    const seconds = Math.max(answer.seconds ?? 0, this.#learnt.get(example)?.seconds ?? 0);
    this.#learnt.set(example, { ...criteria, seconds });
  }
}

/** What a module's test code prints as it loads costs nothing, even in an exact check. */
function onlyImports({ code, want }: Example): boolean {
  return want === "" && /^(import|from)\s[^;]*$/.test(code);
}
