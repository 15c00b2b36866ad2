#!/usr/bin/env node
import { MachineError } from "@tapete/judge/model";
import { reasonOf } from "@tapete/runner/disk";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addAdtCommands } from "./adt/commands.js";
import { EXIT_USAGE, reportError } from "./errors.js";
import { exit } from "./exit.js";
import { addGeometryCommands } from "./geometry/commands.js";
import { addLabCommands } from "./lab/commands.js";
import { addMemoryCommands } from "./memory/commands.js";
import { addSolitaireCommands } from "./solitaire/commands.js";
import { emit, write } from "./terminal/output.js";
import { printable } from "./terminal/printable.js";

const program = new Command("tapete")
  .description(manifest.description)
  .version(manifest.version)
  .configureOutput({
    writeOut: (text) => emit(text),
    outputError: (text, writeError) => writeError(text.split("\n").map(printable).join("\n")),
  })
  .exitOverride();
addSolitaireCommands(program);
addMemoryCommands(program);
addGeometryCommands(program);
addAdtCommands(program);
addLabCommands(program);

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, such as `head`, is no failure.
  if (error.code !== "EPIPE")
    reportError(new MachineError(`Cannot write standard output: ${reasonOf(error)}`));
  exit();
});

void main();

async function main(): Promise<void> {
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
