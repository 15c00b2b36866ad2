import { markClass, summaryLines, type ClassOptions } from "@tapete/marking/class";
import { labNamed } from "@tapete/marking/labs";
import { leavingNothing } from "../students-code.js";
import { withProgress } from "../terminal/progress.js";
import { printReport } from "../terminal/report.js";

export async function mark(name: string, path: string, options: ClassOptions): Promise<void> {
  const lab = labNamed(name);
  const marked = await leavingNothing(() =>
    markClass(lab, path, options, (total, work) => withProgress(total, "students", work)),
  );
  printReport(summaryLines(marked, options.output));
}
