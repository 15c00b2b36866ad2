import { mergeConfig } from "vitest/config";
import shared from "../../config/vitest.processes.js";

export default mergeConfig(shared, {
  test: {
    include: ["*.test.ts"],
    globalSetup: ["../../config/compiled-driver.ts"],
    setupFiles: "../../config/test/own-folder.ts",
    provide: { main: "apps/cli/dist/main.js" },
  },
});
