// The limits that the system itself holds a process to. Windows has no such thing.
import { MEMORY_LIMIT_MIB, WRITING_LIMIT_MIB } from "@tapete/judge/model";
import type { Command } from "./run.js";

/** A backstop on the size of any one file, wherever it is written. It counts in blocks of 512 bytes. */
const CAP_FILES = `ulimit -f ${(4 * WRITING_LIMIT_MIB * 2 ** 20) / 512} 2>/dev/null;`;
const CAP_MEMORY = `ulimit -d ${MEMORY_LIMIT_MIB * 1024} 2>/dev/null;`;

/** The start of a shell script that runs a command. */
export function capsOf({ capsMemory }: Command): string {
  return capsMemory ? CAP_FILES + CAP_MEMORY : CAP_FILES;
}

/** The same command, under its caps. A launcher is a shell already, and sets its own. */
export function capped(command: Command): Command {
  if (process.platform === "win32" || command.launches) return command;
  const args = ["-c", `${capsOf(command)} exec "$@"`, "sh", command.program, ...command.args];
  return { ...command, program: "/bin/sh", args };
}
