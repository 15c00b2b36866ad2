import { defineConfig } from "vitest/config";
import shared from "../../config/vitest.project.js";

export default defineConfig({
  ...shared,
  test: {
    ...shared.test,
    include: ["{src,test}/**/*.test.ts"],
    // Much of these tests' time is spent waiting, for a stall or a child process.
    maxWorkers: "100%",
    globalSetup: "../../config/toolchains.ts",
    provide: { main: "marking/command/test/main.cjs" },
  },
});
