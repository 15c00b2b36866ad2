import { appendFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { runnerBundle } from "../runner/bundle.js";
import { buildPage } from "../student-page/build.js";

export default defineConfig(
  runnerBundle({ index: "src/index.ts" }, async () => {
    const notices = await buildPage("dist/pages/check.html");
    appendFileSync("dist/THIRD-PARTY-LICENSES", `\n${notices}`);
  }),
);
