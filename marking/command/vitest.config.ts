import { mergeConfig } from "vitest/config";
import shared from "../../config/vitest.processes.js";

export default mergeConfig(shared, {
  test: {
    globalSetup: ["../../config/compiled-driver.ts"],
    setupFiles: "../../config/test/own-folder.ts",
    provide: { main: "marking/command/test/main.cjs" },
  },
});
