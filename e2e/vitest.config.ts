import { defineConfig } from "vitest/config";

const TEN_MINUTES = 600_000;

export default defineConfig({
  test: {
    fileParallelism: false,
    projects: [
      { test: { name: "api", include: ["e2e/{api,readme}.test.ts"], testTimeout: TEN_MINUTES } },
      {
        test: {
          name: "release",
          include: ["e2e/{libraries,install,release}.test.ts"],
          globalSetup: "e2e/first-release.ts",
          testTimeout: TEN_MINUTES,
          hookTimeout: TEN_MINUTES,
        },
      },
    ],
  },
});
