import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import shared from "./vitest.project.js";

const here = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

/** For the projects whose tests start other programs. */
export default defineConfig({
  ...shared,
  test: {
    ...shared.test,
    include: ["{src,test}/**/*.test.ts"],
    // Much of these tests' time is spent waiting, for a stall or a child process.
    maxWorkers: "100%",
    globalSetup: [here("toolchains.ts"), here("temporary-folder.ts")],
  },
});
