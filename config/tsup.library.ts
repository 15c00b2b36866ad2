import { defineConfig } from "tsup";

/** Every library builds alike: each `index.ts` is an entry point. */
export default defineConfig({
  entry: ["src/**/index.ts"],
  format: "esm",
  platform: "neutral",
  target: "es2022",
  clean: true,
  dts: { compilerOptions: { composite: false, ignoreDeprecations: "6.0" } },
});
