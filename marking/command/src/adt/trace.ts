import { withModulesInProcess } from "@tapete/guest/in-process";
import { EXIT_IMPLEMENTATION } from "@tapete/terminal";
import { printReport } from "../report.js";
import { traceModule } from "./trace-lines.js";

export function trace(
  name: string,
  calls: string,
  { capacity }: { capacity: number },
): Promise<void> {
  return withModulesInProcess([name], async () => {
    for await (const { lines, passed } of traceModule(name, calls, capacity)) {
      if (!passed) process.exitCode = EXIT_IMPLEMENTATION;
      printReport(lines);
    }
  });
}
