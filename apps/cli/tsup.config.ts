import { writeFile } from "node:fs/promises";
import { defineConfig } from "tsup";

// The workspace's libraries are devDependencies, so they are bundled, straight from their source.
// The output is CommonJS because it starts sooner: each entry is one file, in which a module and
// the packages that it needs are still loaded only by the `import()` of a command that uses them.
export default defineConfig({
  entry: { main: "src/main.ts", child: "src/adt/child.ts", watchdog: "src/adt/watchdog.ts" },
  format: "cjs",
  outExtension: () => ({ js: ".js" }),
  onSuccess: () => writeFile("dist/package.json", '{ "type": "commonjs" }\n'),
  shims: true,
  target: "node20",
  clean: true,
  esbuildOptions(options) {
    options.conditions = ["@tapete/source"];
  },
});
