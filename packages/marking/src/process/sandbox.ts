// Runs work inside bubblewrap, where there is one. It holds for the whole program once it is chosen,
// so that no way of starting a student's code can forget it.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { MachineError } from "../errors.js";
import { shipped } from "../shipped.js";
import { librariesOf, mountsOf } from "./mounts.js";
import type { Command } from "./run.js";
import { WRITING_LIMIT_MIB } from "./writing.js";

/** Whether work runs in the sandbox and, if not, why. */
export type SandboxUse =
  | { readonly kind: "used" | "declined" | "notLinux" | "notInstalled" }
  | { readonly kind: "broken"; readonly said: string };

const ISOLATION = ["--unshare-all", "--cap-drop", "ALL", "--die-with-parent"];
/** Any other variable may hold a password. */
const HARMLESS_VARIABLE =
  /^(PATH|HOME|USER|LOGNAME|LANG|LC_\w+|TZ|LD_LIBRARY_PATH|PYTHONHOME|PPC_CONFIG_PATH|FPCDIR)$/;

let use: SandboxUse = { kind: "declined" };
let hidden: readonly string[] = [];
let canSizeTmp = false;

/**
 * Decides where work runs from now on. `wish` is true to insist on the sandbox, false to do
 * without, and undefined to take it if it works. Nothing in it can read the paths in `secrets`.
 */
export function chooseSandbox(wish: boolean | undefined, secrets: readonly string[]): void {
  // A checkout holds the built-in labs' sources too.
  const checkout = existsSync(shipped("../../../labs")) ? [shipped("../../..")] : [];
  const ours = [...checkout, shipped("labs"), shipped("drivers/pascal")];
  hidden = [homedir(), tmpdir(), ...ours, ...secrets];
  use = wish === false ? { kind: "declined" } : trySandbox();
  if (wish && use.kind !== "used") throw new MachineError(`Cannot use the sandbox: ${whyNot(use)}`);
}

export function sandboxUse(): SandboxUse {
  return use;
}

/** The reason and the mend, for whoever marks. */
export function whyNot(absence: SandboxUse): string {
  if (absence.kind === "broken")
    return `bubblewrap does not work here, and needs user namespaces to be allowed (${absence.said})`;
  if (absence.kind === "notInstalled")
    return "bubblewrap is not installed (on Debian or Ubuntu, apt install bubblewrap)";
  return absence.kind === "notLinux"
    ? "there is one only on Linux, or in WSL 2, with bubblewrap installed"
    : "--no-sandbox turned it off";
}

/** The command that runs a program, given by its path, where it can write only in `folder`. */
export function sandboxed(command: Command, folder: string): Command {
  // A program finds its libraries from where it really is, and the links to it may not be inside.
  const program = realpathSync(command.program);
  const mounts = mountsOf({
    readable: [program, ...librariesOf(join(program, "../..")), ...(command.reads ?? [])],
    hidden,
    writable: folder,
    tmpBytes: canSizeTmp ? WRITING_LIMIT_MIB * 2 ** 20 : undefined,
  });
  const unset = Object.keys(process.env).filter((name) => !HARMLESS_VARIABLE.test(name));
  return {
    program: "bwrap",
    args: [...ISOLATION, ...mounts, "--chdir", folder, "--", program, ...command.args],
    cwd: folder,
    env: { ...Object.fromEntries(unset.map((name) => [name, undefined])), ...command.env },
  };
}

/** The work's own process, once there is one. Bubblewrap starts a reaper, which starts the work. */
export function pidInside(bwrap: number): number | undefined {
  const reaper = firstChildOf(bwrap);
  return reaper && firstChildOf(reaper);
}

function firstChildOf(pid: number): number | undefined {
  try {
    return parseInt(readFileSync(childrenFile(pid), "utf8")) || undefined;
  } catch {
    return undefined;
  }
}

function childrenFile(pid: number): string {
  return `/proc/${pid}/task/${pid}/children`;
}

function trySandbox(): SandboxUse {
  if (process.platform !== "linux") return { kind: "notLinux" };
  const options = { encoding: "utf8", timeout: 60_000 } as const;
  const help = spawnSync("bwrap", ["--help"], options);
  if (help.error) return { kind: "notInstalled" };
  canSizeTmp = help.stdout.includes("--size");
  if (!existsSync(childrenFile(process.pid)))
    return { kind: "broken", said: "this kernel does not list a process's children" };
  const args = [...ISOLATION, ...mountsOf({ readable: [], hidden }), "/bin/sh", "-c", ":"];
  const { status, stderr } = spawnSync("bwrap", args, options);
  return status === 0 ? { kind: "used" } : { kind: "broken", said: stderr.split("\n")[0]! };
}
