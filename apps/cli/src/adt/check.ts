import { checkModules, modulesIn, reportLines, reportsCsv } from "@tapete/runner/kit";
import { BUILT_IN } from "../containers.js";
import { EXIT_IMPLEMENTATION } from "../errors.js";
import { leavingNothing } from "../students-code.js";
import { printJson, write } from "../terminal/output.js";
import { withProgress } from "../terminal/progress.js";
import { printReport } from "../terminal/report.js";

export interface CheckOptions {
  readonly timeout: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export async function check(names: readonly string[], options: CheckOptions): Promise<void> {
  const modules = modulesIn(names, BUILT_IN);
  const reports = await leavingNothing(() =>
    withProgress(modules.length, "files", (report) =>
      checkModules(modules, BUILT_IN, options.timeout, report),
    ),
  );
  if (reports.some(({ status }) => status !== "passed")) process.exitCode = EXIT_IMPLEMENTATION;

  if (options.json) printJson(reports);
  else if (options.csv) await write(reportsCsv(reports));
  else printReport(reportLines(reports));
}
