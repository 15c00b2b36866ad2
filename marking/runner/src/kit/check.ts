import { existsSync, readdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { BUILT_IN, isPascal, locateModule, MODULE_EXTENSION, type Module } from "@tapete/guest";
import { InputError, TIME } from "@tapete/judge/model";
import { endingText, inEnglish } from "@tapete/judge/words";
import pLimit from "p-limit";
import { nodeCommand } from "../languages/node/command.js";
import { precompile } from "../languages/node/compile.js";
import { drive } from "../process/drive.js";
import type { Control } from "../process/run.js";
import { shipped } from "../shipped.js";
import type { KitJob, KitMessage } from "./kit-child.js";
import { toReport, type KitRun, type Report } from "./report.js";
import { runChecks } from "./run-checks.js";

/** Replaces each folder with the modules in it, at any depth. Windows shells do not expand `*`. */
export function modulesIn(names: readonly string[]): string[] {
  return names.flatMap((given) => {
    const name = given.replace(/(?<=[\\/])\*$/, "");
    if (BUILT_IN.has(name) || !isFolder(name)) return [given];
    const found = modulesUnder(name);
    if (found.length > 0) return found;
    throw new InputError(
      `Cannot check ${name}: it holds no JavaScript or TypeScript file. ` +
        "For Pascal or Python, use tapete lab check or tapete lab mark",
    );
  });
}

/** Checks each module. A file gets a process of its own, which may use `seconds` of processor time. */
export function checkModules(
  modules: readonly string[],
  seconds: number,
  onProgress: (done: number) => void,
): Promise<Report[]> {
  // Ours go first, since no process would be watched while they keep this thread busy.
  const ours = [...BUILT_IN].filter(([name]) => modules.includes(name));
  const runs = new Map(ours.map(([name, module]) => [name, runHere(module)]));
  let done = 0;
  return pLimit(availableParallelism()).map(modules, async (module) => {
    const report = toReport(module, runs.get(module) ?? (await runApart(module, seconds)));
    onProgress(++done);
    return report;
  });
}

function runHere(module: Module): KitRun {
  const heard: KitRun = { results: [] };
  runChecks(module, (message) => note(message, heard));
  return heard;
}

function note(message: KitMessage, heard: KitRun): void {
  if (message.type === "loaded") heard.ids = message.ids;
  else if (message.type === "checked") heard.results.push(message.result);
  else {
    heard.fault = inEnglish(message.cause);
    heard.timedOut = message.cause.kind === "waitsForEver";
  }
}

async function runApart(name: string, seconds: number): Promise<KitRun> {
  let job: KitJob;
  try {
    const module = locateModule(name, labAskingFor(name));
    job = { module, ...precompile([module]) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { results: [], fault: error.message };
  }

  const heard: KitRun = { results: [] };
  function hear(message: KitMessage, control: Control): void {
    note(message, heard);
    if (heard.fault !== undefined || heard.results.length === heard.ids?.length) control.stop();
  }

  const command = { ...nodeCommand("kit-child.js"), mayLeaveChildren: true };
  const ending = await drive(command, {
    input: JSON.stringify(job),
    wallSeconds: Math.max(TIME.kit.leastWall, TIME.kit.wallOverTimeout * seconds),
    // The clock starts here so that Node's own start-up is not charged to the module.
    started: (control) =>
      control.allow({ seconds, idleSeconds: Math.max(seconds, TIME.kit.leastIdle) }),
    hear: (message, control) => hear(message as KitMessage, control),
  });
  if (ending.cause === "stopped") return heard;
  if (ending.cause === "hang")
    return { ...heard, timedOut: true, fault: `it was still running after ${seconds} s` };
  return { ...heard, timedOut: ending.cause === "stall", fault: `it ${endingText(ending)}` };
}

function labAskingFor(path: string): string | undefined {
  if (isPascal(path)) return "solitaire";
  return readdirSync(shipped("labs")).find((lab) =>
    existsSync(join(shipped("labs"), lab, "solution", basename(path))),
  );
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function modulesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !/^\.|^node_modules$|^__MACOSX$|\.d\.[cm]?ts$/i.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return modulesUnder(path);
      return MODULE_EXTENSION.test(entry.name) ? [path] : [];
    });
}
