import { defineConfig } from "vitest/config";
import shared from "../../config/vitest.project.js";

export default defineConfig({
  ...shared,
  test: {
    ...shared.test,
    include: ["{src,test}/**/*.test.ts"],
    globalSetup: "../../config/toolchains.ts",
  },
});
