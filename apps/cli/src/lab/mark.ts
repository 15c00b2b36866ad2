import type { Lang } from "@tapete/marking";
import { markClass, summaryLines, type ClassOptions } from "@tapete/marking/class";
import { locateLab, openLab } from "@tapete/marking/labs";
import { chooseSandbox } from "@tapete/marking/process";
import { leavingNothing } from "../students-code.js";
import { withProgress } from "../terminal/progress.js";
import { printReport } from "../terminal/report.js";

export async function mark(
  name: string,
  paths: string[],
  options: ClassOptions & { lang?: Lang; sandbox?: boolean },
): Promise<void> {
  chooseSandbox(options.sandbox, [locateLab(name).path, ...paths, options.output]);
  const marked = await leavingNothing(async () =>
    markClass(await openLab(name, options.lang), paths, options, (total, work) =>
      withProgress(total, "students", work),
    ),
  );
  printReport(summaryLines(marked, options));
}
