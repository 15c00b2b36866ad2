import { defineConfig } from "tsup";

// The workspace's libraries are devDependencies, so they are bundled, straight from their source.
// Each `import()` becomes a chunk of its own, so a command loads only what it uses.
export default defineConfig({
  entry: { main: "src/main.ts", child: "src/adt/child.ts", watchdog: "src/adt/watchdog.ts" },
  format: "esm",
  target: "node20",
  clean: true,
  esbuildOptions(options) {
    options.conditions = ["@tapete/source"];
  },
});
