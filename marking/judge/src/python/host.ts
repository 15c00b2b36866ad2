// Where files/drivers/python/driver.py runs: in a process, or in a Web Worker.
import { MachineError } from "@tapete/errors";
import { TO_START, type Allowance, type End } from "../model/limits.js";
import { endingText } from "../words/english.js";
import type { Setup, Where } from "./protocol.js";

export interface Host {
  /** As in `3.11.7`. Throws a `MachineError` that says what to install, if there is no Python. */
  version(): string;
  /** Which of some packages its Python has, and the folders where it looks for them. */
  installed(names: readonly string[]): Pick<Setup, "packages" | "sitePaths">;
  /** Starts a driver, beside a folder called work that holds `files` and no other. */
  start(files: Files, setup: Setup): Promise<PythonDriver>;
  /** Whether a Python that no work has touched costs so much that few failures are repeated in one. */
  readonly isSlowToStart?: boolean;
}

export type Files = readonly (readonly [path: string, contents: Uint8Array])[];

export interface PythonDriver {
  /** Sends one request at a time. Resolves to how the driver ended, if it did so meanwhile. */
  ask(request: object, first: Allowance, hear: Listener): Promise<DriverEnd | undefined>;
  /** Once a real process has ended, the files that it left: `output`, and all under `work/`. */
  remains?(): Files;
  /** Starts a new Python in place of this one, on the files as they came, if that is quicker than `start`. */
  restart?(setup: Setup): Promise<boolean>;
  /** Call it even if the driver has ended. */
  close(): Promise<void>;
}

/** `where` is the line that the work was on, if the host can tell. */
export type DriverEnd = End & { readonly where?: Where | undefined };

/** Hears one message, and says what the driver may spend before the next. */
export type Listener = (message: unknown) => Allowance;

/** Starts a driver for one request. */
export async function askOnce(
  host: Host,
  { files, setup }: { files: Files; setup: Setup },
  ...request: Parameters<PythonDriver["ask"]>
): Promise<End | undefined> {
  const driver = await host.start(files, setup);
  return driver.ask(...request).finally(() => driver.close());
}

/** Answers a request that runs nobody's code, and has one answer. */
export type Reader = <T>(request: object) => Promise<T>;

/** Lends `use` a reader, whose one driver is closed however that ends. */
export async function withReader<R>(host: Host, use: (read: Reader) => Promise<R>): Promise<R> {
  const setup = {
    files: [],
    modules: {},
    folders: [],
    hung: [],
    ignoresAll: false,
    hashSeed: 0,
    randomSeed: 0,
    isAlone: false,
    packages: [],
    sitePaths: [],
  };
  const driver = await host.start([], setup);
  async function read<T>(request: object): Promise<T> {
    let answer: T | undefined;
    const end = await driver.ask(request, TO_START, (message) => {
      answer = message as T;
      return TO_START;
    });
    if (end) throw new MachineError(`Cannot read the lab: Python ${endingText(end)}`);
    return answer!;
  }
  return use(read).finally(() => driver.close());
}
