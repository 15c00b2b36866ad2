import { mergeConfig } from "vitest/config";
import shared from "../../config/vitest.processes.js";

export default mergeConfig(shared, {
  // Each file of tests runs the command in a folder of its own.
  test: { isolate: true, provide: { main: "marking/command/test/main.cjs" } },
});
