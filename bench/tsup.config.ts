import { defineConfig } from "tsup";

// Packages stay outside the bundle, so ours are measured as built and the peers as published.
export default defineConfig({
  entry: ["bench/main.ts", "bench/queue-process.ts"],
  outDir: "bench/dist",
  format: "esm",
  target: "node20",
  external: [/^[^./]/],
  clean: true,
  silent: true,
});
