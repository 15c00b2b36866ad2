import { workLimit } from "../lab/time.js";
import { IDLE_SECONDS, isInconclusive, type Allowance, type End } from "../model/limits.js";
import type { Cause } from "../model/outcome/cause.js";
import type { Note } from "../model/outcome/note.js";
import type { Place } from "../model/outcome/outcome.js";
import type { Raised } from "../suites/examples/interpreter.js";
import type { PythonDriver } from "./host.js";
import type { PythonLab } from "./lab.js";
import type { Layout } from "./layout.js";
import type { LoadMessage, Statement, Thrown, Where } from "./protocol.js";
import { errorText, raisedOf } from "./raised.js";

/** For a top-level statement, once one has hung. Test code that hangs seldom comes alone. */
const LATER_STATEMENT_SHARE = 0.25;
const MOST_SKIP_NOTES = 3;

export interface Asking {
  /** The processor time until the next message. `isLoading` says that a top-level statement runs. */
  seconds(isLoading: boolean): number;
  hear(message: unknown): void;
  /** In a retry, what is skipped gets no note. Tracing slows a statement, and must not get it skipped. */
  readonly manner?: "retry" | "traced" | undefined;
}

export interface Asked {
  /** How the process ended, if it did. */
  readonly end?: End | undefined;
  /** Whether a top-level statement ended it, and will be skipped if the request is made again. */
  readonly mayRepeat?: boolean;
}

/** One student's Python, in one process for as long as nothing ends it. */
export class Session {
  #driver: PythonDriver | undefined;
  /** How each top-level statement that is now skipped ended a process, by its key. */
  readonly #hung = new Map<string, End>();
  readonly #noted = new Set<string>();
  #hasStalled = false;
  /** The longest limit of a step that has loaded the work. */
  #loadSeconds = 0;

  constructor(
    readonly lab: PythonLab,
    readonly layout: Layout,
    private readonly notes: Note[],
  ) {}

  /** If a request ends the driver, the next one starts another. */
  async ask(request: object, asking: Asking): Promise<Asked> {
    let running = null as Statement | null;
    const allowance = (): Allowance => ({
      seconds: running ? this.#statementSeconds(asking.seconds(true)) : asking.seconds(false),
      idleSeconds: IDLE_SECONDS[this.#hasStalled ? 1 : 0],
    });
    const { files, setup } = this.layout;
    this.#driver ??= await this.lab.host.start(files, { ...setup, hung: [...this.#hung.keys()] });
    const end = await this.#driver.ask(request, allowance(), (heard) => {
      const message = heard as LoadMessage;
      if (message.kind === "running") running = message.statement;
      else if (message.kind === "skipped") this.#noteRaised(message.statement, message.error);
      else asking.hear(heard);
      return allowance();
    });
    if (!end) return {};

    await this.close();
    this.#hasStalled ||= end.cause === "stall";
    const wasKilled = end.cause === "exit" && isInconclusive(end);
    if (!running || wasKilled || asking.manner === "traced") return { end };
    this.#hung.set(running.key, end);
    if (asking.manner !== "retry") this.#noteSkipped(running, { kind: "ended", end });
    return { end, mayRepeat: true };
  }

  async close(): Promise<void> {
    const driver = this.#driver;
    this.#driver = undefined;
    await driver?.close();
  }

  raised(thrown: Thrown): Raised {
    const { folder, host } = this.lab;
    return raisedOf(thrown, {
      ...this.layout,
      given: folder.given,
      hung: this.#hung,
      python: host.version(),
    });
  }

  place({ path, line }: Where): Place | undefined {
    return this.layout.sources.get(path)?.place(line);
  }

  #statementSeconds(ofStep: number): number {
    const usual = workLimit(this.lab.folder.settings);
    this.#loadSeconds = Math.max(this.#loadSeconds, usual, ofStep);
    return this.#hung.size === 0 ? this.#loadSeconds : usual * LATER_STATEMENT_SHARE;
  }

  #noteRaised(statement: Statement, error: Thrown | null): void {
    if (error === null) return this.#noteSkipped(statement, { kind: "asksForInput" });
    // Another file that is missing or does not load is reported as such.
    if (this.raised(error).unusable) return;
    this.#noteSkipped(statement, { kind: "error", text: errorText(error.text) });
  }

  #noteSkipped({ key, ...where }: Statement, cause: Cause): void {
    const place = this.place(where);
    if (!place || this.#noted.has(key) || this.#noted.size === MOST_SKIP_NOTES) return;
    this.#noted.add(key);
    this.notes.push({ kind: "statementSkipped", place, cause });
  }
}
