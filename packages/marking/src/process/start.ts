import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { once } from "node:events";
import { MachineError, reasonOf } from "../errors.js";
import { adopt, HAS_GROUPS } from "./groups.js";
import { REPORT_USAGE } from "./protocol.js";
import { IS_READING_COSTLY } from "./reading.js";
import type { Command } from "./run.js";
import { pidInside, sandboxed, sandboxUse } from "./sandbox.js";
import { isScratch } from "./scratch.js";
import { withFilesCapped, Writing } from "./writing.js";

export interface Started {
  readonly child: ChildProcessWithoutNullStreams;
  readonly pid: number;
  /** The process of the command itself, which in the sandbox is not the child. */
  readonly ownPid: () => number | undefined;
  readonly writing?: Writing;
}

/** Starts a command. One in a scratch folder is a student's work, and is confined to that folder. */
export async function start(command: Command): Promise<Started> {
  const { cwd } = command;
  if (cwd === undefined || !isScratch(cwd)) return spawned(command);

  const writing = new Writing(cwd);
  const work = { ...command, env: { TMPDIR: cwd, TEMP: cwd, TMP: cwd, ...command.env } };
  if (sandboxUse().kind !== "used") return { ...(await spawned(withFilesCapped(work))), writing };

  const { child, pid } = await spawned(withFilesCapped(sandboxed(work, cwd)));
  let inside: number | undefined;
  return { child, pid, ownPid: () => (inside ??= pidInside(pid)), writing };
}

async function spawned({ program, args, cwd, env }: Command): Promise<Started> {
  try {
    const child = spawn(program, args, {
      cwd,
      env: { ...process.env, [REPORT_USAGE]: IS_READING_COSTLY ? "1" : undefined, ...env },
      detached: HAS_GROUPS,
      windowsHide: true,
    });
    const { pid } = child;
    if (pid === undefined) throw (await once(child, "error"))[0];
    adopt(pid);
    return { child, pid, ownPid: () => pid };
  } catch (error) {
    throw new MachineError(`Cannot start ${program}: ${reasonOf(error)}`);
  }
}
