// A sandbox costs as much to start as a Python does, so one may launch its program many times.
import { realpathSync } from "node:fs";
import type { End } from "@tapete/judge/model";
import { capsOf } from "./caps.js";
import { exitOf, type Command } from "./run.js";
import { filesOfProgram } from "./sandbox.js";

const LOOP = String.raw`while read -r line; do
  [ "$line" = launch ] && { "$@"; printf '\036{"exited":%d}\n' $?; }
done`;

/** The line of input that launches the program, which reads the lines after it. Those that it leaves are dropped. */
export const LAUNCH = "launch\n";

/** The same command, launched by a shell in its sandbox at each `LAUNCH`. */
export function relaunchable(command: Command): Command {
  const program = realpathSync(command.program);
  return {
    ...command,
    program: "/bin/sh",
    args: ["-c", capsOf(command) + LOOP, "sh", program, ...command.args],
    reads: [...filesOfProgram(program), ...(command.reads ?? [])],
    launches: command.program,
  };
}

/** How the program ended, if a message is the shell's word that it has. */
export function exitIn(message: unknown): End | undefined {
  const status = (message as { exited?: number } | null)?.exited;
  return status === undefined ? undefined : { cause: "exit", ...exitOf(status, null) };
}
