import { newProgram, runProgram } from "@tapete/terminal";
import manifest from "../package.json" with { type: "json" };
import { addAdtCommands } from "./adt/commands.js";
import { addLabCommands } from "./lab/commands.js";

/** Does what the process's arguments ask, and then ends the process. */
export function main(): Promise<never> {
  const program = newProgram(manifest);
  addAdtCommands(program);
  addLabCommands(program);
  return runProgram(program);
}
