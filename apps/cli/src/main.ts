#!/usr/bin/env node
import { newProgram, reportError, runProgram } from "@tapete/terminal";
import manifest from "../package.json" with { type: "json" };
import { addGeometryCommands } from "./geometry/commands.js";
import { addMarkerCommands, markerFor, markerGroupIn } from "./marker.js";
import { addMemoryCommands } from "./memory/commands.js";
import { addSolitaireCommands } from "./solitaire/commands.js";

async function main(): Promise<never> {
  const group = markerGroupIn(process.argv.slice(2));
  if (group) return markerFor(`tapete ${group}`).main();

  const program = newProgram(manifest);
  addSolitaireCommands(program);
  addMemoryCommands(program);
  addGeometryCommands(program);
  addMarkerCommands(program);
  return runProgram(program);
}

main().catch(reportError);
