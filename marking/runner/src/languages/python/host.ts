// Runs the judge's Python driver as a process, in a scratch folder.
import { delimiter, dirname } from "node:path";
import type { Host, Setup } from "@tapete/judge/python";
import type { Command, Scratch } from "../../process/run.js";
import type { Sandbox } from "../../process/sandbox.js";
import { makeScratch, removeScratch } from "../../process/scratch.js";
import { installedPackages, python, pythonFiles, pythonVersion } from "../../process/toolchains.js";
import { driverFile } from "./driver-files.js";
import { DriverProcess } from "./driver-process.js";

export function pythonHost(sandbox: Sandbox): Host {
  return {
    version: pythonVersion,
    installed: installedPackages,
    async start(files, setup) {
      const scratch = { folder: makeScratch(), sandbox };
      try {
        return await DriverProcess.start(driverCommand(driverFile(), scratch, setup), files, setup);
      } catch (error) {
        removeScratch(scratch.folder);
        throw error;
      }
    },
  };
}

function driverCommand(
  driver: string,
  scratch: Scratch,
  { sitePaths, hashSeed }: Setup,
): Command & { scratch: Scratch } {
  return {
    program: python(),
    // -S leaves out what is installed here, which is slow to find and differs between machines.
    args: ["-S", driver],
    scratch,
    reads: [dirname(driver), ...pythonFiles(), ...sitePaths],
    // A list of an endless iterator grows faster than it can be watched from outside.
    capsMemory: true,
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
