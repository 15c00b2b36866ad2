import { Source } from "../../hand-in/hand-in.js";
import type { Desk } from "../../lab/lab.js";
import { endOf, type Cause, type End } from "../../outcome/cause.js";
import { PASSED, review, unusable, type Outcome, type Place } from "../../outcome/outcome.js";
import type { Allowance } from "../../process/meter.js";
import { isInconclusive, TO_START } from "../../process/run.js";
import { Session } from "../../process/session.js";
import type { Answer, Interpreter, RunOptions, StandIns, Step } from "../language.js";
import type { Layout } from "./layout.js";
import { driverCommand, moduleOf, sent } from "./protocol.js";
import type { ScriptMessage, Statement, Thrown, Where } from "./protocol.js";
import { errorText, raisedOf, type Context } from "./raised.js";
import type { PythonLab } from "./runtime.js";

const IDLE_SECONDS = [4, 0.3] as const;
/** For a top-level statement, once one has hung. Test code that hangs seldom comes alone. */
const LATER_STATEMENT_SECONDS = 0.25;
const MOST_SKIP_NOTES = 3;

/** One student's Python, in one process for as long as nothing ends it. */
export class PythonInterpreter implements Interpreter {
  readonly #session: Session;
  /** How each top-level statement that is now skipped ended a process, by its key. */
  readonly #hung = new Map<string, End>();
  readonly #noted = new Set<string>();
  #hasStalled = false;

  constructor(
    private readonly lab: PythonLab,
    private readonly layout: Layout,
    private readonly desk: Desk,
  ) {
    const setup = (): object => ({ ...layout.setup, hung: [...this.#hung.keys()] });
    this.#session = new Session(driverCommand(desk.scratch, lab.sitePaths), setup);
  }

  run(steps: readonly Step[], options?: RunOptions): Promise<Answer[]> {
    return this.runEach([steps], options);
  }

  async runEach(
    scripts: readonly (readonly Step[])[],
    options: RunOptions = {},
  ): Promise<Answer[]> {
    const steps = scripts.flat();
    const answers: Answer[] = [];
    let running = null as Statement | null;
    const allowance = (): Allowance => ({
      seconds: running
        ? this.#statementSeconds()
        : (options.batchSeconds ?? steps[answers.length]?.seconds ?? 1),
      idleSeconds: IDLE_SECONDS[this.#hasStalled ? 1 : 0],
    });
    const request = {
      kind: "run",
      scripts: scripts.map((script) => script.map(({ code }) => code)),
      standIns: this.#standIns(options.standIns),
      isBatch: options.batchSeconds !== undefined,
      traces: options.traces ?? false,
      isTimed: options.isTimed ?? false,
    };
    const ending = await this.#session.ask(request, allowance(), (heard) => {
      const message = heard as ScriptMessage;
      if (Array.isArray(message)) {
        for (const each of message)
          answers.push(
            each.kind === "returned"
              ? each
              : { ...raisedOf(each.error, this.#context()), calls: each.calls },
          );
      } else if (message.kind === "running") running = message.statement;
      else this.#noteRaised(message.statement, message.error);
      return allowance();
    });
    if (!ending) return answers;

    const end = endOf(ending);
    this.#hasStalled ||= end.cause === "stall";
    const wasKilled = end.cause === "exit" && isInconclusive(end);
    if (!running || wasKilled) return [...answers, { kind: "ended", end }];
    this.#hung.set(running.key, end);
    if (!options.standIns) this.#noteSkipped(running, { kind: "ended", end });
    return this.runEach(scripts, options);
  }

  async forbids(part: string, names: readonly string[]): Promise<Outcome> {
    const own = this.layout.picked.get(`${part}.py`);
    const files = own ? [own] : [...this.layout.picked.values()];
    let use = undefined as (Where & { name: string }) | undefined;
    const request = { kind: "forbidden", module: own ? part : null, names };
    const end = await this.#session.ask(request, TO_START, (message) => {
      ({ use } = message as { use: typeof use });
      return TO_START;
    });
    if (end) return review({ kind: "inconclusive", code: part, end: endOf(end) });
    if (!use)
      return (
        files
          .flatMap((file) => (file instanceof Source ? [] : file))
          .find(({ status }) => status === "review") ?? PASSED
      );
    return unusable(
      { kind: "toAvoid", names },
      { kind: "usesForbidden", name: use.name },
      this.#place(use),
    );
  }

  close(): Promise<void> {
    return this.#session.close();
  }

  #statementSeconds(): number {
    const { seconds } = this.lab.folder.settings;
    return this.#hung.size === 0 ? seconds : seconds * LATER_STATEMENT_SECONDS;
  }

  #noteRaised(statement: Statement, error: Thrown | null): void {
    if (error === null) return this.#noteSkipped(statement, { kind: "asksForInput" });
    // Another file that is missing or does not load is reported as such.
    if (raisedOf(error, this.#context()).unusable) return;
    this.#noteSkipped(statement, { kind: "error", text: errorText(error.text, this.desk.scratch) });
  }

  #noteSkipped({ key, ...where }: Statement, cause: Cause): void {
    const place = this.#place(where);
    if (!place || this.#noted.has(key) || this.#noted.size === MOST_SKIP_NOTES) return;
    this.#noted.add(key);
    this.desk.notes.push({ kind: "statementSkipped", place, cause });
  }

  #place({ path, line }: Where): Place | undefined {
    return this.layout.sources.get(path)?.place(line);
  }

  #context(): Context {
    return {
      ...this.layout,
      given: this.lab.folder.given,
      hung: this.#hung,
      scratch: this.desk.scratch,
    };
  }

  /** Only a retry is sent any code of the lab's. */
  #standIns(standIns: StandIns | undefined): object {
    const { folder, definitions } = this.lab;
    const entries = folder.solution.flatMap((file) => {
      const isHere = (name: string): boolean =>
        definitions.get(file.name)!.some((each) => each.name === name);
      const replaced = standIns?.replaced.filter(isHere) ?? [];
      if (replaced.length === 0) return [];
      const sources = [file, ...folder.standIns.filter(({ name }) => name === file.name)].map(sent);
      return [
        [moduleOf(file.name), { replaced, kept: standIns!.kept.filter(isHere), sources }] as const,
      ];
    });
    return Object.fromEntries(entries);
  }
}
