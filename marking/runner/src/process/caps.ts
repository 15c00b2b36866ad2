// The limits that the system itself holds a process to. Windows has no such thing.
import { MEMORY_LIMIT_MIB, WRITING_LIMIT_MIB } from "@tapete/judge/model";
import type { Command } from "./run.js";

/** A backstop on the size of any one file, wherever it is written. It counts in blocks of 512 bytes. */
const CAP_FILES = `ulimit -f ${(4 * WRITING_LIMIT_MIB * 2 ** 20) / 512} 2>/dev/null;`;
const CAP_MEMORY = `ulimit -d ${MEMORY_LIMIT_MIB * 1024} 2>/dev/null;`;

export function capped(command: Command): Command {
  if (process.platform === "win32") return command;
  const script = `${CAP_FILES} ${command.capsMemory ? CAP_MEMORY : ""} exec "$@"`;
  const args = ["-c", script, "sh", command.program, ...command.args];
  return { ...command, program: "/bin/sh", args };
}
