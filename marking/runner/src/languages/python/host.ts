// Runs the judge's Python driver as a process, in a scratch folder.
//
// It reads a line that sets it up. Each further line is a request, whose messages end with a null.
import { mkdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { PassThrough } from "node:stream";
import { endOf, type Allowance, type Ending } from "@tapete/judge/model";
import type { Files, Host, PythonDriver, Setup } from "@tapete/judge/python";
import { filesUnder } from "../../disk/files-under.js";
import { drive } from "../../process/drive.js";
import type { Command, Control, Scratch } from "../../process/run.js";
import type { Sandbox } from "../../process/sandbox.js";
import { makeScratch, removeScratch, writeFiles } from "../../process/scratch.js";
import { installedPackages, python, pythonFiles, pythonVersion } from "../../process/toolchains.js";
import { driverFolders } from "./driver-files.js";

/** Where the driver looks for the files. The scratch folder itself takes the temporary ones. */
const WORK = "work";
const BETWEEN_REQUESTS: Allowance = { seconds: Infinity, idleSeconds: Infinity };

/** The wall clock stops work that naps and wakes, and so is never idle and never busy. */
const LEAST_WALL_SECONDS = 30;
const WALL_OVER_PROCESSOR = 10;

export function pythonHost(sandbox: Sandbox): Host {
  const driverFolder = driverFolders();
  return {
    version: pythonVersion,
    installed: installedPackages,
    async start(files, setup) {
      const scratch = { folder: makeScratch(), sandbox };
      try {
        return await started(driverCommand(driverFolder(), scratch, setup), scratch, files, setup);
      } catch (error) {
        removeScratch(scratch.folder);
        throw error;
      }
    },
  };
}

async function started(
  command: Command,
  scratch: Scratch,
  files: Files,
  setup: Setup,
): Promise<PythonDriver> {
  mkdirSync(join(scratch.folder, WORK));
  writeFiles(join(scratch.folder, WORK), files);
  const input = new PassThrough();
  const send = (message: object): void => void input.write(`${JSON.stringify(message)}\n`);
  send(setup);

  let listen: (message: unknown) => void = () => undefined;
  let ended: Promise<Ending>;
  const control = await new Promise<Control>((resolve, reject) => {
    ended = drive(command, {
      input,
      started: resolve,
      hear: (message) => listen(message),
      wallSeconds: Infinity,
    });
    ended.catch(reject);
  });

  let backstop: NodeJS.Timeout | undefined;
  function allow(allowance: Allowance): void {
    control.allow(allowance);
    clearTimeout(backstop);
    const seconds = Math.max(LEAST_WALL_SECONDS, WALL_OVER_PROCESSOR * allowance.seconds);
    if (seconds < Infinity) backstop = setTimeout(() => control.stop(), seconds * 1000);
  }

  return {
    async ask(request, first, hear) {
      const answered = new Promise<undefined>((resolve) => {
        listen = (message) => (message === null ? resolve(undefined) : allow(hear(message)));
      });
      allow(first);
      send(request);
      const ending = await Promise.race([answered, ended]).finally(() => allow(BETWEEN_REQUESTS));
      return ending && endOf(ending.cause === "stopped" ? { ...ending, cause: "stall" } : ending);
    },
    remains: () => filesUnder(scratch.folder, (path) => /^(output$|work(\/|$))/.test(path)),
    async close() {
      control.stop();
      await ended.finally(() => removeScratch(scratch.folder));
    },
  };
}

function driverCommand(driver: string, scratch: Scratch, { sitePaths, hashSeed }: Setup): Command {
  return {
    program: python(),
    // -S leaves out what is installed here, which is slow to find and differs between machines.
    args: ["-S", join(driver, "driver.py")],
    scratch,
    reads: [driver, ...pythonFiles(), ...sitePaths],
    env: {
      // A second Python that the work starts, by name or by a #! line, is the same as the first.
      PATH: [dirname(python()), process.env["PATH"]].join(delimiter),
      PYTHONDONTWRITEBYTECODE: "1",
      PYTHONUTF8: "1",
      // Or the order of a set, and with it perhaps a mark, would change from run to run.
      PYTHONHASHSEED: String(hashSeed),
      // A window would wait for ever.
      MPLBACKEND: "Agg",
      // The time of numpy's other threads would count too.
      OPENBLAS_NUM_THREADS: "1",
      // What `clear` prints, and how much pytest says, would depend on who marks.
      TERM: undefined,
      CI: undefined,
      PYTHONIOENCODING: undefined,
      PYTHONOPTIMIZE: undefined,
      PYTHONPATH: undefined,
      PYTHONSAFEPATH: undefined,
      PYTHONWARNINGS: undefined,
    },
  };
}
