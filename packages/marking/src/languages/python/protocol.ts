// What files/drivers/python/driver.py is sent, and what it sends back.
import type { Source } from "../../hand-in/hand-in.js";
import type { Command } from "../../process/run.js";
import { python, pythonFiles } from "../../process/toolchains.js";
import { shipped } from "../../shipped.js";
import type { Definition, Returned } from "../language.js";

export interface Setup {
  /** `parts` are a file's folders in the hand-in and then its module's name, in lower case. */
  readonly files: readonly { path: string; parts: readonly string[]; isGiven: boolean }[];
  /** The path of each module that the lab names, or null if it was not handed in. */
  readonly modules: Readonly<Record<string, string | null>>;
  /** The names that can be imported as packages. */
  readonly folders: readonly string[];
  /** The keys of the top-level statements that ended an earlier process. */
  readonly hung: readonly string[];
  /** The installed packages that the solution imports, and where Python finds them. */
  readonly packages: readonly string[];
  readonly sitePaths: readonly string[];
}

export interface Where {
  readonly path: string;
  readonly line: number;
}

export interface Statement extends Where {
  readonly key: string;
}

/** An exception. */
export interface Thrown {
  readonly text: string;
  /** The innermost line of the student's that it came through. */
  readonly place?: Where;
  readonly syntax?: Where;
  /** A module that is not there. */
  readonly absent?: string | null;
  /** What Python's own library does not have, or refuses on this system. */
  readonly notInLibrary?: string;
  /** `owner` is a class, a file, or "" for a plain name. */
  readonly lack?: { owner: string; name: string; present: string[] };
  /** Why the top-level statement that would have defined that name was skipped. */
  readonly because?: Thrown;
  /** The key of that statement, if it did not raise but ended a process. */
  readonly hung?: string;
}

export type ScriptMessage =
  | ((Returned | { kind: "raised"; error: Thrown }) & { calls?: string[] })[]
  | { kind: "running"; statement: Statement | null }
  /** With no error, it asked for input. */
  | { kind: "skipped"; statement: Statement; error: Thrown | null };

export interface Outline {
  readonly definitions: Definition[];
  /** What it imports from outside Python's own library. */
  readonly foreign: string[];
  readonly error?: { line: number; text: string };
}

export type VaryMessage =
  | { kind: "function"; name: string; title: string; line: number }
  | { kind: "case"; steps: { code: string; line: number }[] }
  | { kind: "error"; text: string; line: number };

export function driverCommand(scratch: string, sitePaths: readonly string[]): Command {
  return {
    program: python(),
    // -S leaves out what is installed here, which is slow to find and differs between machines.
    args: ["-B", "-S", "-X", "utf8", shipped("drivers/python/driver.py")],
    cwd: scratch,
    reads: [shipped("drivers/python"), ...pythonFiles(), ...sitePaths],
    env: {
      // Or the order of a set, and with it perhaps a mark, would change from run to run.
      PYTHONHASHSEED: "0",
      // The time of numpy's other threads would count too.
      OPENBLAS_NUM_THREADS: "1",
      PYTHONOPTIMIZE: undefined,
      PYTHONPATH: undefined,
      PYTHONSAFEPATH: undefined,
      PYTHONWARNINGS: undefined,
    },
  };
}

/** One character a byte, since only Python knows a source file's encoding. */
export function sent({ compilable }: Source): string {
  return compilable.toString("latin1");
}

export function moduleOf(fileName: string): string {
  return fileName.replace(/\.py$/i, "");
}
