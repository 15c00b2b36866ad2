import { defineConfig } from "vitest/config";
import shared from "../../config/vitest.project.js";

export default defineConfig({
  ...shared,
  test: {
    include: ["test/*.test.ts"],
    // The page's limits are on the clock, so two pages must not compete for a processor.
    fileParallelism: false,
    testTimeout: 240_000,
    hookTimeout: 120_000,
    globalSetup: "../../config/toolchains.ts",
  },
});
