import { spawn, type ChildProcessByStdio } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import type { Readable, Writable } from "node:stream";
import { reasonOf } from "@tapete/errors/system";
import { MachineError } from "@tapete/judge/model";
import { capped } from "./caps.js";
import { adopt, HAS_GROUPS } from "./groups.js";
import { REPORT_USAGE } from "./protocol.js";
import { IS_READING_COSTLY } from "./reading.js";
import type { Command } from "./run.js";
import { childrenOf, pidInside, sandboxed } from "./sandbox.js";
import { Writing } from "./writing.js";

export interface Started {
  readonly child: ChildProcessByStdio<Writable | null, Readable, Readable>;
  readonly pid: number;
  /** The process of the command itself, which in the sandbox is not the child. */
  readonly ownPid: () => number | undefined;
  readonly writing?: Writing;
}

/** Starts a command. One in a scratch folder is a student's work, and is confined to that folder. */
export async function start(command: Command): Promise<Started> {
  if (!command.scratch) return spawned(command);
  const { folder, sandbox } = command.scratch;

  const writing = new Writing(folder);
  // The marker's own wish for colour would put its codes in what the work prints.
  const env = { TMPDIR: folder, TEMP: folder, TMP: folder, FORCE_COLOR: undefined, ...command.env };
  const work = { ...command, env };
  if (sandbox.kind !== "used") return { ...(await spawned(capped(work))), writing };

  const { child, pid } = await spawned(capped(sandboxed(work, folder, sandbox)));
  let inside: number | undefined;
  function ownPid(): number | undefined {
    inside ??= pidInside(pid);
    return inside && command.launches ? childrenOf(inside)[0] : inside;
  }
  return { child, pid, ownPid, writing };
}

async function spawned({ program, args, scratch, env, inputFile }: Command): Promise<Started> {
  const input = inputFile === undefined ? "pipe" : openSync(inputFile, "r");
  try {
    const child = spawn(program, args, {
      cwd: scratch?.folder,
      env: { ...process.env, [REPORT_USAGE]: IS_READING_COSTLY ? "1" : undefined, ...env },
      detached: HAS_GROUPS,
      windowsHide: true,
      stdio: [input, "pipe", "pipe"],
    }) as Started["child"];
    const { pid } = child;
    if (pid === undefined) throw (await once(child, "error"))[0];
    adopt(pid);
    return { child, pid, ownPid: () => pid };
  } catch (error) {
    throw new MachineError(`Cannot start ${program}: ${reasonOf(error)}`);
  } finally {
    if (input !== "pipe") closeSync(input);
  }
}
