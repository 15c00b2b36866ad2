// A driver that stays open, so that one request can depend on the answers to another.
//
// It reads a line that sets it up, and sends "started". Each further line is a request, whose
// messages end with a null. If a request ends the process, the next one starts another.
import { PassThrough } from "node:stream";
import type { Allowance } from "./meter.js";
import { run, type Command, type Control, type Ending } from "./run.js";
import { didNotStart } from "./scripts.js";

/** Hears one message, and says what the process may spend before the next. */
export type Listener = (message: unknown) => Allowance;

const BETWEEN_REQUESTS: Allowance = { seconds: Infinity, idleSeconds: Infinity };
/** The wall clock stops work that naps and wakes, and so is never idle and never busy. */
const LEAST_WALL_SECONDS = 30;
const WALL_OVER_PROCESSOR = 10;

interface Running {
  readonly input: PassThrough;
  readonly control: Control;
  readonly ended: Promise<Ending>;
}

export class Session {
  #running: Running | undefined;
  #hear: (message: unknown) => void = () => undefined;

  /** `setup` is asked again for each new process. */
  constructor(
    private readonly command: Command,
    private readonly setup: () => object,
  ) {}

  /** Sends one request at a time. Resolves to how the process ended, if it did so meanwhile. */
  async ask(request: object, first: Allowance, hear: Listener): Promise<Ending | undefined> {
    const { input, control, ended } = (this.#running ??= await this.#start());
    let backstop: NodeJS.Timeout | undefined;
    const allow = (allowance: Allowance): void => {
      control.allow(allowance);
      clearTimeout(backstop);
      const seconds = Math.max(LEAST_WALL_SECONDS, WALL_OVER_PROCESSOR * allowance.seconds);
      if (seconds < Infinity) backstop = setTimeout(() => control.stop(), seconds * 1000);
    };
    const answered = new Promise<undefined>((resolve) => {
      this.#hear = (message) => (message === null ? resolve(undefined) : allow(hear(message)));
    });
    allow(first);
    input.write(`${JSON.stringify(request)}\n`);

    const ending = await Promise.race([answered, ended]).finally(() => allow(BETWEEN_REQUESTS));
    if (!ending) return undefined;
    this.#running = undefined;
    return ending.cause === "stopped" ? { ...ending, cause: "stall" } : ending;
  }

  async close(): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    running?.control.stop();
    await running?.ended;
  }

  #start(): Promise<Running> {
    return new Promise((resolve, reject) => {
      const input = new PassThrough();
      input.write(`${JSON.stringify(this.setup())}\n`);
      let hasStarted = false;
      const hear = (message: unknown, control: Control): void => {
        if (hasStarted) return this.#hear(message);
        hasStarted = true;
        resolve({ input, control, ended });
      };
      const ended = run(this.command, { input, hear, wallSeconds: Infinity });
      ended.then((ending) => hasStarted || reject(didNotStart(this.command, ending)), reject);
    });
  }
}
