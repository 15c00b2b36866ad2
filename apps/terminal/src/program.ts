import { MachineError } from "@tapete/errors";
import { reasonOf } from "@tapete/errors/system";
import { Command, CommanderError } from "commander";
import { exit } from "./exit.js";
import { EXIT_USAGE, reportError } from "./failure.js";
import { emit, write } from "./output.js";
import { printable } from "./printable.js";

interface Manifest {
  readonly description: string;
  readonly version: string;
}

/** The `tapete` command, with no group yet. */
export function newProgram({ description, version }: Manifest): Command {
  return new Command("tapete")
    .description(description)
    .version(version)
    .configureOutput({
      writeOut: (text) => emit(text),
      outputError: (text, writeError) => writeError(text.split("\n").map(printable).join("\n")),
    })
    .exitOverride();
}

/** Does what the process's arguments ask, and then ends the process. */
export async function runProgram(program: Command): Promise<never> {
  process.stdout.on("error", endOnOutputError);
  try {
    await program.parseAsync();
  } catch (error) {
    // Commander has printed its own message, or the help that was asked for.
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
    else reportError(error);
  }
  // Exit once the output is flushed, even if a user's module has left a timer running.
  await write("");
  exit();
}

function endOnOutputError(error: NodeJS.ErrnoException): never {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== "EPIPE")
    reportError(new MachineError(`Cannot write standard output: ${reasonOf(error)}`));
  exit();
}
