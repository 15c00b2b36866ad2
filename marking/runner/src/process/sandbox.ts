// Runs work inside bubblewrap, where there is one.
import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { existsSync, readFileSync, realpathSync, statfsSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { reasonOf } from "@tapete/errors/system";
import { MachineError, WRITING_LIMIT_MIB } from "@tapete/judge/model";
import { shipped } from "../shipped.js";
import { librariesOf, mountsOf, TEMPORARY } from "./mounts.js";
import type { Command } from "./run.js";

/** The sandbox that work runs in, or why there is none. */
export type Sandbox = Bubblewrap | NoSandbox;

interface Bubblewrap {
  readonly kind: "used";
  /** What nothing inside can read. */
  readonly hidden: readonly string[];
  readonly canSizeTmp: boolean;
}

type NoSandbox =
  | { readonly kind: "declined" | "notLinux" | "notInstalled" }
  | { readonly kind: "broken"; readonly said: string };

export const NO_SANDBOX: Sandbox = { kind: "declined" };

const TMP_BYTES = WRITING_LIMIT_MIB * 2 ** 20;
const ISOLATION = ["--unshare-all", "--cap-drop", "ALL", "--die-with-parent"];
/** Any other variable may hold a password. */
const HARMLESS_VARIABLE =
  /^(PATH|HOME|USER|LOGNAME|LANG|LC_\w+|TZ|LD_LIBRARY_PATH|PYTHONHOME|PPC_CONFIG_PATH|FPCDIR)$/;

/**
 * Decides where work will run. `wish` is true to insist on the sandbox, false to do
 * without, and undefined to take it if it works. Nothing in it can read the paths in `secrets`.
 */
export function chooseSandbox(wish: boolean | undefined, secrets: readonly string[]): Sandbox {
  if (wish === false) return NO_SANDBOX;
  // A checkout holds the built-in labs' sources too.
  const checkout = existsSync(shipped("../../../labs")) ? [shipped("../../..")] : [];
  const ours = [...checkout, shipped("labs"), shipped("drivers/pascal")];
  const sandbox = trySandbox([homedir(), tmpdir(), ...ours, ...secrets]);
  if (wish && sandbox.kind !== "used")
    throw new MachineError(`Cannot use the sandbox: ${whyNot(sandbox)}`);
  return sandbox;
}

/** The reason and the mend, for whoever marks. */
export function whyNot(absence: NoSandbox): string {
  if (absence.kind === "broken")
    return `bubblewrap does not work here, and needs user namespaces to be allowed (${absence.said})`;
  if (absence.kind === "notInstalled")
    return "bubblewrap is not installed (on Debian or Ubuntu, apt install bubblewrap)";
  return absence.kind === "notLinux"
    ? "there is one only on Linux, or in WSL 2, with bubblewrap installed"
    : "--no-sandbox turned it off";
}

/** The command that runs a program, given by its path, where it can write only in `folder`. */
export function sandboxed(
  command: Command,
  folder: string,
  { hidden, canSizeTmp }: Bubblewrap,
): Command {
  // A program finds its libraries from where it really is, and the links to it may not be inside.
  const program = realpathSync(command.program);
  const mounts = mountsOf({
    readable: [...filesOfProgram(program), ...(command.reads ?? [])],
    hidden,
    writable: folder,
    tmpBytes: canSizeTmp ? TMP_BYTES : undefined,
  });
  const unset = Object.keys(process.env).filter((name) => !HARMLESS_VARIABLE.test(name));
  return {
    ...command,
    program: "bwrap",
    args: [...ISOLATION, ...mounts, "--chdir", folder, "--", program, ...command.args],
    env: { ...Object.fromEntries(unset.map((name) => [name, undefined])), ...command.env },
  };
}

/** A program, by its real path, and the libraries that were installed with it. */
export function filesOfProgram(program: string): string[] {
  return [program, ...librariesOf(join(program, "../.."))];
}

/** The work's own process, once there is one. Bubblewrap starts a reaper, which starts the work. */
export function pidInside(bwrap: number): number | undefined {
  const [reaper] = childrenOf(bwrap);
  return reaper && childrenOf(reaper)[0];
}

/** Whether the command that bubblewrap started is the only process left in its sandbox. */
export function isAloneInside(bwrap: number): boolean {
  const inReaper = (): number[] => childrenOf(bwrap).flatMap(childrenOf);
  // The orphans of a child that ends meanwhile go to the reaper, so that is read last.
  return inReaper().flatMap(childrenOf).length === 0 && inReaper().length === 1;
}

/** How many files its temporary folders hold, or NaN, which equals no count, if that cannot be seen. */
export function temporaryFilesInside(bwrap: number): number {
  const root = `/proc/${pidInside(bwrap)}/root`;
  try {
    const disks = TEMPORARY.map((folder) => statfsSync(root + folder));
    return disks.reduce((sum, { files, ffree }) => sum + files - ffree, 0);
  } catch {
    return NaN;
  }
}

export function childrenOf(pid: number): number[] {
  try {
    return readFileSync(childrenFile(pid), "utf8").split(" ").filter(Boolean).map(Number);
  } catch {
    return [];
  }
}

function childrenFile(pid: number): string {
  return `/proc/${pid}/task/${pid}/children`;
}

function trySandbox(hidden: readonly string[]): Sandbox {
  if (process.platform !== "linux") return { kind: "notLinux" };
  // Only a try tells whether /tmp can have a size: a setuid bubblewrap lists --size, and refuses it.
  const sized = probe(hidden, TMP_BYTES);
  if (sized.error && "code" in sized.error && sized.error.code === "ENOENT")
    return { kind: "notInstalled" };
  if (!existsSync(childrenFile(process.pid)))
    return { kind: "broken", said: "this kernel does not list a process's children" };
  const canSizeTmp = sized.status === 0;
  const { status, error, stderr } = canSizeTmp ? sized : probe(hidden);
  if (status === 0) return { kind: "used", hidden, canSizeTmp };
  return { kind: "broken", said: error ? reasonOf(error) : stderr.split("\n")[0]! };
}

function probe(hidden: readonly string[], tmpBytes?: number): SpawnSyncReturns<string> {
  const args = [...ISOLATION, ...mountsOf({ readable: [], hidden, tmpBytes })];
  return spawnSync("bwrap", [...args, "/bin/sh", "-c", ":"], { encoding: "utf8", timeout: 60_000 });
}
