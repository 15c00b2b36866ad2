import { traceModule } from "@tapete/runner/guest";
import { BUILT_IN } from "../containers.js";
import { EXIT_IMPLEMENTATION } from "../errors.js";
import { withModulesInProcess } from "../students-code.js";
import { printReport } from "../terminal/report.js";

export function trace(
  name: string,
  calls: string,
  { capacity }: { capacity: number },
): Promise<void> {
  return withModulesInProcess([name], async () => {
    for await (const { lines, passed } of traceModule(name, BUILT_IN, calls, capacity)) {
      if (!passed) process.exitCode = EXIT_IMPLEMENTATION;
      printReport(lines);
    }
  });
}
