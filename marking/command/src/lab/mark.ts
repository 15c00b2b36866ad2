import { markClass, summaryLines, type ClassOptions } from "@tapete/classroom";
import type { Lang } from "@tapete/judge/model";
import { expectManyStarts, locateLab, openLab } from "@tapete/runner/labs";
import { chooseSandbox, whyNot } from "@tapete/runner/process";
import { withProgress } from "@tapete/terminal";
import { leavingNothing } from "../leaving-nothing.js";
import { printReport, warnOf } from "../report.js";

export async function mark(
  name: string,
  paths: string[],
  options: ClassOptions & { lang?: Lang; sandbox?: boolean },
): Promise<void> {
  const sandbox = chooseSandbox(options.sandbox, [locateLab(name).path, ...paths, options.output]);
  // Whoever installed bubblewrap counts on it, and the summary would tell them too late.
  if (sandbox.kind === "broken") warnOf([`the work will run with no sandbox: ${whyNot(sandbox)}`]);
  expectManyStarts();
  const lab = await leavingNothing(() => openLab(name, sandbox, options.lang));
  warnOf(lab.warnings);
  const marked = await leavingNothing(() =>
    markClass(lab, paths, options, (total, work) => withProgress(total, "students", work)),
  );
  printReport(summaryLines(marked, options));
}
