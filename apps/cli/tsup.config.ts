import { defineConfig } from "tsup";
import { nodeBundle } from "../../config/tsup.node.js";
import { buildPage } from "../check/build.js";

export default defineConfig({
  ...nodeBundle({ main: "src/main.ts", lab: "src/lab/index.ts" }),
  onSuccess: () => buildPage("dist/pages/check.html"),
});
