import { defineConfig } from "vitest/config";
import shared from "../../config/vitest.project.js";

const project = (name: string, include: string) => ({
  ...shared,
  test: { ...shared.test, name, include: [include], hookTimeout: 60_000 },
});

// The tests of the built file are a project of their own, so that `npm test` needs no browser.
export default defineConfig({
  test: {
    fileParallelism: false,
    projects: [project("unit", "src/**/*.test.ts"), project("browser", "test/*.test.ts")],
  },
});
