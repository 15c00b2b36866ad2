import { mergeConfig } from "vitest/config";
import shared from "../../config/vitest.processes.js";

export default mergeConfig(shared, {
  // Each file of tests runs the command in a folder of its own.
  test: { include: ["*.test.ts"], isolate: true, provide: { main: "apps/cli/dist/main.js" } },
});
