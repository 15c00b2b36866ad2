import { defineConfig } from "tsup";
import { runnerBundle } from "../runner/bundle.js";
import { buildPage } from "../student-page/build.js";

export default defineConfig(
  runnerBundle({ index: "src/index.ts" }, () => buildPage("dist/pages/check.html")),
);
