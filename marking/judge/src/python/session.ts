import { workLimit } from "../lab/time.js";
import {
  endOf,
  IDLE_SECONDS,
  isInconclusive,
  TIME,
  type Allowance,
  type End,
} from "../model/limits.js";
import type { Cause } from "../model/outcome/cause.js";
import type { Note } from "../model/outcome/note.js";
import type { Place } from "../model/outcome/outcome.js";
import type { Raised } from "../suites/examples/interpreter.js";
import type { Files, PythonDriver } from "./host.js";
import type { PythonLab } from "./lab.js";
import type { Layout } from "./layout.js";
import type { LoadMessage, Statement, Thrown, Where } from "./protocol.js";
import { errorText, raisedOf } from "./raised.js";

const MOST_SKIP_NOTES = 3;
/** Work that garbles the driver's messages cannot be judged. */
const GARBLED: End = { cause: "stall", status: null, signal: null };

export interface Asking {
  /** The processor time until the next message. `isLoading` says that a top-level statement runs. */
  seconds(isLoading: boolean): number;
  hear(message: unknown): void;
  /** In a retry, what is skipped gets no note. Tracing slows a statement, and must not get it skipped. */
  readonly purpose?: "retry" | "trace" | undefined;
  /** Whether it must be the first in a new process. */
  readonly isAlone?: boolean | undefined;
}

export interface Asked {
  /** How the process ended, if it did. */
  readonly end?: End | undefined;
  /** Whether a top-level statement ended it, so that the request should be made again. */
  readonly mayRepeat?: boolean;
  /** The line that the work was on as the process ended, if the host can tell. */
  readonly place?: Place | undefined;
  /** What a process that was alone left as it ended. */
  readonly remains?: Files | undefined;
  /** Whether its process had answered another request, which may have changed Python. */
  readonly wasShared: boolean;
}

/** One student's Python. Requests share a process, until one ends it or needs a new one. */
export class Session {
  #driver: PythonDriver | undefined;
  /** Whether the driver's Python has outlived its last request. */
  #isRunning = false;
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

  async ask(request: object, asking: Asking): Promise<Asked> {
    const { isAlone = false } = asking;
    const wasShared = !isAlone && this.#isRunning;
    const driver = wasShared ? this.#driver! : await this.#newPython(isAlone);
    const asked = await this.#askOf(driver, request, asking, wasShared);
    this.#isRunning = !asked.end;
    const remains = isAlone && asked.end?.cause === "exit" ? driver.remains?.() : undefined;
    return { ...asked, wasShared, remains };
  }

  async close(): Promise<void> {
    const driver = this.#driver;
    this.#driver = undefined;
    this.#isRunning = false;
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

  async #newPython(isAlone: boolean): Promise<PythonDriver> {
    const setup = { ...this.layout.setup, isAlone, hung: [...this.#hung.keys()] };
    if (await this.#driver?.restart?.(setup)) return this.#driver!;
    await this.close();
    return (this.#driver = await this.lab.host.start(this.layout.files, setup));
  }

  async #askOf(
    driver: PythonDriver,
    request: object,
    asking: Asking,
    wasShared: boolean,
  ): Promise<Omit<Asked, "wasShared">> {
    let running = null as Statement | null;
    let isGarbled = false as boolean;
    const allowance = (): Allowance => ({
      seconds: running ? this.#statementSeconds(asking.seconds(true)) : asking.seconds(false),
      idleSeconds: IDLE_SECONDS[this.#hasStalled ? 1 : 0],
    });
    const ending = await driver.ask(request, allowance(), (heard) => {
      const message = heard as LoadMessage;
      try {
        if (message.kind === "running") running = message.statement;
        else if (message.kind === "skipped") this.#noteRaised(message.statement, message.error);
        else if (!isGarbled) asking.hear(heard);
      } catch {
        isGarbled = true;
      }
      return allowance();
    });
    if (isGarbled) return { end: GARBLED };
    if (!ending) return {};

    const [end, place] = [endOf(ending), ending.where && this.place(ending.where)];
    this.#hasStalled ||= end.cause === "stall";
    const wasKilled = end.cause === "exit" && isInconclusive(end);
    if (!running || wasKilled || asking.purpose === "trace") return { end, place };
    // A statement is skipped only if it ends a new process too.
    if (wasShared) return { end, mayRepeat: true };
    this.#hung.set(running.key, end);
    if (asking.purpose !== "retry") this.#noteSkipped(running, { kind: "ended", end });
    return { end, mayRepeat: true };
  }

  #statementSeconds(ofStep: number): number {
    const usual = workLimit(this.lab.folder.settings);
    this.#loadSeconds = Math.max(this.#loadSeconds, usual, ofStep);
    return this.#hung.size === 0 ? this.#loadSeconds : usual * TIME.shareAfterAHang.statement;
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
