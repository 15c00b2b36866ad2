import { BUILT_IN_NAMES, MODULE_HELP } from "@tapete/guest";
import { jsonOption, wholeNumber } from "@tapete/terminal";
import { InvalidArgumentError, Option, type Command } from "commander";
import type { CheckOptions } from "./check.js";

const LONGEST_TIMEOUT = 3600;

export function addAdtCommands(program: Command): void {
  const group = program
    .command("adt")
    .description("write, check and debug your own queue or stack");

  group
    .command("starter")
    .description("print a TypeScript file to fill in")
    .option("--js", "print JavaScript instead")
    .action(async (options: { js?: boolean }) => (await import("./starter.js")).starter(options));

  group
    .command("check")
    .description(
      "check each module's behaviour; a file runs in a process of its own, not a sandbox",
    )
    .argument(
      "<MODULE...>",
      `${BUILT_IN_NAMES}, the path of a .js or .ts module, or a folder of them`,
    )
    .option("--timeout <SECONDS>", "the processor time allowed to each file", parseSeconds, 5)
    .addOption(jsonOption())
    .addOption(
      new Option("--csv", "print one row a module and one column a check").conflicts("json"),
    )
    .action(async (modules: string[], options: CheckOptions) =>
      (await import("./check.js")).check(modules, options),
    );

  group
    .command("trace")
    .description("make some calls, and draw the container after each")
    .argument("<MODULE>", MODULE_HELP)
    .argument("<CALLS>", 'such as "enqueue 1, enqueue 2, dequeue, peek" or "push 1..5, pop x3"')
    .option("--capacity <N>", "what to ask the factory for", wholeNumber(1, 1000), 4)
    .action(async (module: string, calls: string, options: { capacity: number }) =>
      (await import("./trace.js")).trace(module, calls, options),
    );
}

function parseSeconds(text: string): number {
  const seconds = /^[\d.]+$/.test(text) ? Number(text) : NaN;
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return seconds;
  throw new InvalidArgumentError(`Give a number of seconds above 0 and up to ${LONGEST_TIMEOUT}.`);
}
