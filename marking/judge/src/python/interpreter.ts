import { IDLE_SECONDS, workLimit } from "../lab/time.js";
import { isInconclusive, TO_START, type Allowance, type End } from "../model/limits.js";
import type { Cause } from "../model/outcome/cause.js";
import type { Note } from "../model/outcome/note.js";
import type { Place } from "../model/outcome/outcome.js";
import type { BanWork, Search } from "../suites/bans.js";
import type {
  Answer,
  Interpreter,
  RunOptions,
  StandIns,
  Step,
} from "../suites/examples/interpreter.js";
import type { Listener, PythonDriver } from "./host.js";
import type { PythonLab } from "./lab.js";
import type { Layout } from "./layout.js";
import {
  moduleOf,
  sent,
  type ScriptMessage,
  type Statement,
  type Thrown,
  type Where,
} from "./protocol.js";
import { errorText, raisedOf, type Context } from "./raised.js";

/** For a top-level statement, once one has hung. Test code that hangs seldom comes alone. */
const LATER_STATEMENT_SECONDS = 0.25;
const MOST_SKIP_NOTES = 3;

/** One student's Python, in one process for as long as nothing ends it. */
export class PythonInterpreter implements Interpreter, BanWork {
  #driver: PythonDriver | undefined;
  /** How each top-level statement that is now skipped ended a process, by its key. */
  readonly #hung = new Map<string, End>();
  readonly #noted = new Set<string>();
  #hasStalled = false;
  /** The longest limit of a step that has loaded the work. */
  #loadSeconds = 0;

  constructor(
    private readonly lab: PythonLab,
    private readonly layout: Layout,
    private readonly notes: Note[],
  ) {}

  async run(scripts: readonly (readonly Step[])[], options: RunOptions = {}): Promise<Answer[]> {
    const steps = scripts.flat();
    const answers: Answer[] = [];
    let running = null as Statement | null;
    const allowance = (): Allowance => ({
      seconds: running
        ? this.#statementSeconds(steps[answers.length]?.seconds)
        : (options.batchSeconds ?? steps[answers.length]?.seconds ?? 1),
      idleSeconds: IDLE_SECONDS[this.#hasStalled ? 1 : 0],
    });
    const request = {
      kind: "run",
      scripts: scripts.map((script) => script.map(({ code }) => code)),
      standIns: this.#standIns(options.standIns),
      isBatch: options.batchSeconds !== undefined,
      keepsModules: options.keepsModules ?? false,
      traces: options.traces ?? false,
      tellsCalls: options.onCall !== undefined,
      isTimed: options.isTimed ?? false,
    };
    const end = await this.#ask(request, allowance(), (heard) => {
      const message = heard as ScriptMessage;
      if (Array.isArray(message)) {
        for (const each of message)
          answers.push(
            each.kind === "returned"
              ? each
              : {
                  ...raisedOf(each.error, this.#context()),
                  calls: each.calls,
                  seconds: each.seconds,
                },
          );
      } else if (message.kind === "running") running = message.statement;
      else if (message.kind === "call") options.onCall?.(message.caller, message.callee);
      else this.#noteRaised(message.statement, message.error);
      return allowance();
    });
    if (!end) return answers;

    this.#hasStalled ||= end.cause === "stall";
    const wasKilled = end.cause === "exit" && isInconclusive(end);
    // Tracing slows a statement down, which must not get it skipped.
    if (!running || wasKilled || options.onCall) return [...answers, { kind: "ended", end }];
    this.#hung.set(running.key, end);
    if (!options.standIns) this.#noteSkipped(running, { kind: "ended", end });
    return this.run(scripts, options);
  }

  async useOf(part: string, names: readonly string[]): Promise<Search> {
    const own = this.layout.picked.get(`${part}.py`);
    let use = undefined as (Where & { name: string }) | undefined;
    const modules = (own ? [`${part}.py`] : this.lab.folder.files).map(moduleOf);
    const request = { kind: "forbidden", modules, names, taken: this.lab.taken, isProgram: false };
    const end = await this.#ask(request, TO_START, (message) => {
      ({ use } = message as { use: typeof use });
      return TO_START;
    });
    if (end) return { kind: "unknown", doubt: { kind: "inconclusive", code: part, end } };
    if (use) return { kind: "found", name: use.name, place: this.#place(use) };
    const [doubt] = (own ? [own] : [...this.layout.picked.values()]).flatMap((file) =>
      "doubt" in file ? file.doubt : [],
    );
    return doubt ? { kind: "unknown", doubt } : { kind: "none" };
  }

  async close(): Promise<void> {
    const driver = this.#driver;
    this.#driver = undefined;
    await driver?.close();
  }

  /** If a request ends the driver, the next one starts another. */
  async #ask(request: object, first: Allowance, hear: Listener): Promise<End | undefined> {
    const { files, setup } = this.layout;
    this.#driver ??= await this.lab.host.start(files, { ...setup, hung: [...this.#hung.keys()] });
    const end = await this.#driver.ask(request, first, hear);
    if (end) await this.close();
    return end;
  }

  #statementSeconds(ofStep = 0): number {
    const usual = workLimit(this.lab.folder.settings);
    this.#loadSeconds = Math.max(this.#loadSeconds, usual, ofStep);
    return this.#hung.size === 0 ? this.#loadSeconds : usual * LATER_STATEMENT_SECONDS;
  }

  #noteRaised(statement: Statement, error: Thrown | null): void {
    if (error === null) return this.#noteSkipped(statement, { kind: "asksForInput" });
    // Another file that is missing or does not load is reported as such.
    if (raisedOf(error, this.#context()).unusable) return;
    this.#noteSkipped(statement, { kind: "error", text: errorText(error.text) });
  }

  #noteSkipped({ key, ...where }: Statement, cause: Cause): void {
    const place = this.#place(where);
    if (!place || this.#noted.has(key) || this.#noted.size === MOST_SKIP_NOTES) return;
    this.#noted.add(key);
    this.notes.push({ kind: "statementSkipped", place, cause });
  }

  #place({ path, line }: Where): Place | undefined {
    return this.layout.sources.get(path)?.place(line);
  }

  #context(): Context {
    return {
      ...this.layout,
      given: this.lab.folder.given,
      hung: this.#hung,
      python: this.lab.host.version(),
    };
  }

  /** Only a retry is sent any code of the lab's. */
  #standIns(standIns: StandIns | undefined): object {
    const { folder, definitions, unmentioned } = this.lab;
    const entries = folder.solution.flatMap((file) => {
      const isHere = (name: string): boolean =>
        definitions.get(file.name)!.some((each) => each.name === name);
      const replaced = standIns?.replaced.filter(isHere) ?? [];
      if (replaced.length === 0) return [];
      const sources = [file, ...folder.standIns.filter(({ name }) => name === file.name)].map(sent);
      return [
        [
          moduleOf(file.name),
          { replaced, kept: standIns!.kept.filter(isHere), sources, unmentioned },
        ] as const,
      ];
    });
    return Object.fromEntries(entries);
  }
}
