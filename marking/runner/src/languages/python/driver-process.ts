// Talks to a Python driver. It reads a line that sets it up, and each further line is a request.
// Its messages for each of those end with a null.
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { endOf, TIME, TO_START, type Allowance, type End, type Ending } from "@tapete/judge/model";
import type { Files, Listener, PythonDriver, Setup } from "@tapete/judge/python";
import { filesUnder } from "../../disk/files-under.js";
import { listing, remove } from "../../disk/remove.js";
import { drive } from "../../process/drive.js";
import { exitIn, LAUNCH, relaunchable } from "../../process/relaunch.js";
import type { Command, Control, Scratch } from "../../process/run.js";
import { removeScratch } from "../../process/scratch.js";
import { refill } from "../afresh.js";
import { countStart } from "./driver-files.js";

/** Where the driver looks for the files. The scratch folder itself takes the temporary ones. */
const WORK = "work";

export class DriverProcess implements PythonDriver {
  readonly #input = new PassThrough();
  #control!: Control;
  #ended!: Promise<Ending>;
  #listen: (message: unknown) => void = () => undefined;
  /** In a sandbox, which outlives each Python, the end of the latest. */
  #exited!: Promise<End>;
  #tellExit!: (end: End) => void;
  #backstop: NodeJS.Timeout | undefined;
  /** Whether its Python has ended, and its sandbox waits to launch another. */
  #isWaiting = false;

  private constructor(
    private readonly folder: string,
    private readonly files: Files,
    private readonly relaunches: boolean,
  ) {}

  static async start(
    command: Command & { scratch: Scratch },
    files: Files,
    setup: Setup,
  ): Promise<DriverProcess> {
    const { folder, sandbox } = command.scratch;
    const driver = new DriverProcess(folder, files, sandbox.kind === "used");
    driver.#launch(setup);
    driver.#control = await new Promise<Control>((started, reject) => {
      driver.#ended = drive(driver.relaunches ? relaunchable(command) : command, {
        input: driver.#input,
        started,
        hear: (message) => driver.#take(message),
        wallSeconds: Infinity,
      });
      driver.#ended.catch(reject);
    });
    return driver;
  }

  ask(request: object, first: Allowance, hear: Listener): Promise<End | undefined> {
    this.#send(request);
    return this.#hear(first, hear);
  }

  remains(): Files {
    return filesUnder(this.folder, (path) => path === "output" || path.split("/")[0] === WORK);
  }

  async restart(setup: Setup): Promise<boolean> {
    if (this.relaunches && !this.#isWaiting) {
      this.#control.stopLaunched();
      await this.#hear(TO_START, () => TO_START);
    }
    if (!this.#isWaiting) return false;
    try {
      this.#launch(setup);
    } catch {
      // The work may have taken its folder's permissions away, and a new folder will do.
      return false;
    }
    return !(await this.#hear(TO_START, () => TO_START));
  }

  async close(): Promise<void> {
    this.#control.stop();
    await this.#ended.finally(() => removeScratch(this.folder));
  }

  #launch(setup: Setup): void {
    this.#isWaiting = false;
    this.#exited = new Promise((resolve) => (this.#tellExit = resolve));
    const work = join(this.folder, WORK);
    // To remove a folder is slow, so that one is only emptied.
    for (const { path, isFolder } of listing(Buffer.from(this.folder)))
      if (!isFolder || String(path) !== work) remove(path);
    refill(work, this.files);
    if (this.relaunches) this.#input.write(LAUNCH);
    this.#send(setup);
    countStart();
  }

  #send(message: object): void {
    this.#input.write(`${JSON.stringify(message)}\n`);
  }

  #take(message: unknown): void {
    const exit = this.relaunches ? exitIn(message) : undefined;
    if (exit) this.#tellExit(exit);
    else this.#listen(message);
  }

  /** Resolves once the driver sends a null, or to how it ended. */
  async #hear(first: Allowance, hear: Listener): Promise<End | undefined> {
    const answered = new Promise<undefined>((resolve) => {
      this.#listen = (message) =>
        message === null ? resolve(undefined) : this.#allow(hear(message));
    });
    this.#allow(first);
    const end = await Promise.race([answered, this.#ended, this.#exited]).finally(() => {
      this.#listen = () => undefined;
      this.#allow(TIME.paused);
    });
    if (!end) return undefined;
    if ("output" in end) return endOf(end.cause === "stopped" ? { ...end, cause: "stall" } : end);

    // Its folder is safe to read and to refill only while nothing of the work's can run.
    this.#isWaiting = this.#control.isAtRest();
    if (this.#isWaiting) return end;
    this.#control.stop();
    const last = await this.#ended;
    return last.cause === "stopped" ? end : endOf(last);
  }

  #allow(allowance: Allowance): void {
    this.#control.allow(allowance);
    clearTimeout(this.#backstop);
    const seconds = Math.max(TIME.wall.pythonStep, TIME.wall.overPythonStep * allowance.seconds);
    if (seconds < Infinity) this.#backstop = setTimeout(() => this.#control.stop(), seconds * 1000);
  }
}
