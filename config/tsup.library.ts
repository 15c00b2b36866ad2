import { defineConfig } from "tsup";

/** Every library builds alike: each `index.ts` is an entry point. */
export default defineConfig({
  entry: ["src/**/index.ts"],
  format: "esm",
  platform: "neutral",
  target: "es2022",
  clean: true,
  plugins: [{ name: "own-class-names", renderChunk: (code) => ({ code: withOwnNames(code) }) }],
  dts: { compilerOptions: { composite: false, ignoreDeprecations: "6.0" } },
});

/**
 * esbuild writes a class that mentions itself as `var Memory = class _Memory`, and logs and stack
 * traces then show `_Memory`. Its `keepNames` mends that with calls that users' bundlers cannot drop.
 */
function withOwnNames(code: string): string {
  return code.replace(/\b_([A-Z]\w*)/g, (alias, name: string) =>
    code.includes(`var ${name} = class ${alias} `) ? name : alias,
  );
}
