import { defineConfig } from "vitest/config";
import shared from "../../config/vitest.project.js";

const project = (name: string, include: string) => ({
  ...shared,
  // Each file of tests opens and closes a browser of its own.
  test: { ...shared.test, name, include: [include], isolate: true, hookTimeout: 60_000 },
});

// The tests of the built file are a project of their own, so that `npm test` needs no browser.
export default defineConfig({
  test: {
    fileParallelism: false,
    projects: [project("unit", "src/**/*.test.ts"), project("browser", "test/*.test.ts")],
  },
});
