import { defineConfig } from "vitest/config";
import shared from "../../config/vitest.project.js";

// This package's README has no JavaScript to run, so the repository's takes its place.
export default defineConfig({
  ...shared,
  test: {
    ...shared.test,
    include: ["{src,test}/**/*.test.ts", "../../README.md"],
    // Much of these tests' time is spent waiting, for a stall or a child process.
    maxWorkers: "200%",
    setupFiles: "../../config/test/own-folder.ts",
    provide: { main: "apps/cli/dist/main.js" },
  },
});
