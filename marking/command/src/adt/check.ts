import { checkModules, modulesIn, reportLines, reportsCsv } from "@tapete/runner/kit";
import { EXIT_IMPLEMENTATION, printJson, withProgress, write } from "@tapete/terminal";
import { leavingNothing } from "../leaving-nothing.js";
import { printReport } from "../report.js";

export interface CheckOptions {
  readonly timeout: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

export async function check(names: readonly string[], options: CheckOptions): Promise<void> {
  const modules = modulesIn(names);
  const reports = await leavingNothing(() =>
    withProgress(modules.length, "files", (report) =>
      checkModules(modules, options.timeout, report),
    ),
  );
  if (reports.some(({ status }) => status !== "passed")) process.exitCode = EXIT_IMPLEMENTATION;

  if (options.json) printJson(reports);
  else if (options.csv) await write(reportsCsv(reports));
  else printReport(reportLines(reports));
}
