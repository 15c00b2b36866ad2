import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "node:path";
import type { Plugin } from "esbuild";
import { defineConfig } from "tsup";

const require = createRequire(import.meta.url);
const JITI = require.resolve("jiti");
/** Large code that most commands never need, so it is kept out of the files that they parse. */
const APART = {
  "encoding-sniffer": require.resolve("encoding-sniffer"),
  jiti: JITI,
  babel: createRequire(JITI).resolve("../dist/babel.cjs"),
};

// The build depends on nothing, because `npm install -g <git URL>` loses a package's dependencies.
// It is CommonJS because that starts sooner: each entry is one file, in which a module still runs
// only on the `import()` of a command that uses it.
export default defineConfig({
  entry: {
    main: "src/main.ts",
    child: "src/adt/child.ts",
    watchdog: "src/adt/watchdog.ts",
    ...APART,
  },
  format: "cjs",
  outExtension: () => ({ js: ".js" }),
  shims: true,
  target: "node20",
  clean: true,
  // Inlines constants, which bundling would otherwise leave as variables in the hottest loops.
  minifySyntax: true,
  esbuildOptions(options) {
    options.conditions = ["@tapete/source"];
  },
  esbuildPlugins: [companionFiles()],
});

function companionFiles(): Plugin {
  return {
    name: "companion-files",
    setup(build) {
      build.onResolve({ filter: /^encoding-sniffer$|\/babel\.cjs$/ }, ({ kind, path }) =>
        kind === "entry-point" ? undefined : { path: `./${parse(path).name}.js`, external: true },
      );
      build.onEnd(({ metafile }) => {
        mkdirSync("dist", { recursive: true });
        writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
        writeFileSync("dist/THIRD-PARTY-LICENSES", licences(Object.keys(metafile?.inputs ?? {})));
      });
    },
  };
}

/** The licence of each package that the bundled files come from. */
function licences(files: string[]): string {
  const folders = files.flatMap((file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const texts = [...new Set(folders)].map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    if (file === undefined) throw new Error(`Cannot bundle ${folder}: it has no licence file`);
    return `# ${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
  });
  return texts.join("\n");
}
