import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import { EXIT_IMPLEMENTATION } from "../errors.js";
import { onAnyExit } from "../exit.js";
import { print, printJson, write } from "../terminal/output.js";
import { withProgress } from "../terminal/progress.js";
import { precompile } from "./load.js";
import { csvText } from "./report-csv.js";
import { briefText, detailedText } from "./report-text.js";
import { toReport, type Report } from "./report.js";
import { killAll, supervise } from "./supervise.js";

export interface CheckOptions {
  readonly timeout: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export async function check(modules: readonly string[], options: CheckOptions): Promise<void> {
  const reports = await checkAll(modules, options.timeout);
  if (reports.some(({ status }) => status !== "passed")) process.exitCode = EXIT_IMPLEMENTATION;

  if (options.json) printJson(reports);
  else if (options.csv) await write(csvText(reports));
  else print(...(reports.length === 1 ? detailedText(reports[0]!) : briefText(reports)));
}

function checkAll(modules: readonly string[], seconds: number): Promise<Report[]> {
  const cacheFolder = mkdtempSync(join(tmpdir(), "tapete-"));
  const cleanUp = onAnyExit(() => {
    killAll();
    rmSync(cacheFolder, { recursive: true, force: true });
  });
  let done = 0;
  // One process a core: more would share the time that each one is allowed.
  return withProgress(modules.length, "files", (progress) =>
    pLimit(availableParallelism()).map(modules, async (module) => {
      precompile(module, cacheFolder);
      const report = toReport(module, await supervise(module, seconds, cacheFolder));
      progress(++done);
      return report;
    }),
  ).finally(cleanUp);
}
