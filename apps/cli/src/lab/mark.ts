import { markClass, summaryLines, type ClassOptions } from "@tapete/classroom";
import type { Lang } from "@tapete/judge/model";
import { locateLab, openLab } from "@tapete/runner/labs";
import { chooseSandbox, whyNot } from "@tapete/runner/process";
import { leavingNothing } from "../students-code.js";
import { printable } from "../terminal/printable.js";
import { withProgress } from "../terminal/progress.js";
import { printReport } from "../terminal/report.js";

export async function mark(
  name: string,
  paths: string[],
  options: ClassOptions & { lang?: Lang; sandbox?: boolean },
): Promise<void> {
  const sandbox = chooseSandbox(options.sandbox, [locateLab(name).path, ...paths, options.output]);
  // Whoever installed bubblewrap counts on it, and the summary would tell them too late.
  if (sandbox.kind === "broken")
    process.stderr.write(
      `warning: the work will run with no sandbox: ${printable(whyNot(sandbox))}\n`,
    );
  const marked = await leavingNothing(async () =>
    markClass(await openLab(name, sandbox, options.lang), paths, options, (total, work) =>
      withProgress(total, "students", work),
    ),
  );
  printReport(summaryLines(marked, options));
}
