import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { Plugin } from "esbuild";
import type { Options } from "tsup";
import { licences } from "./licences.js";

const RUNNER = fileURLToPath(new URL("../marking/runner/", import.meta.url));
const JUDGE = fileURLToPath(new URL("../marking/judge/", import.meta.url));
const LABS = fileURLToPath(new URL("../labs/", import.meta.url));
const require = createRequire(RUNNER);
const inJiti = createRequire(require.resolve("jiti"));

/** What the marker finds through `shipped()`: other processes' scripts, and large code. */
const COMPANIONS = {
  "kit-child": `${RUNNER}src/kit/kit-child.ts`,
  "container-child": `${RUNNER}src/languages/node/container-child.ts`,
  "example-child": `${RUNNER}src/languages/node/example-child.ts`,
  "program-child": `${RUNNER}src/languages/node/program-child.ts`,
  "usage-worker": `${RUNNER}src/languages/node/usage-worker.ts`,
  "live-worker": `${RUNNER}src/guest/live-worker.ts`,
  deflate64: `${RUNNER}src/hand-in/deflate64.ts`,
  "encoding-sniffer": require.resolve("encoding-sniffer"),
  "iconv-lite": require.resolve("iconv-lite"),
  jiti: inJiti.resolve("../dist/jiti.cjs"),
  babel: inJiti.resolve("../dist/babel.cjs"),
};

/** Imports that lead to an entry of their own, so that other commands need not parse their code. */
const APART: Record<string, string> = {
  "encoding-sniffer": "./encoding-sniffer.js",
  "iconv-lite": "./iconv-lite.js",
  "../lab/index.js": "./lab.js",
};

/**
 * Bundles `entry` beside all that the marker ships.
 *
 * The build depends on nothing, because `npm install -g <git URL>` loses a package's dependencies.
 * It is CommonJS because that starts sooner: each entry is one file, in which a module still runs
 * only on the `import()` of a command that uses it.
 */
export function nodeBundle(entry: Record<string, string> = {}): Options {
  return {
    entry: { ...entry, ...COMPANIONS },
    publicDir: `${RUNNER}files`,
    format: "cjs",
    outExtension: () => ({ js: ".js" }),
    shims: true,
    target: "node20",
    clean: true,
    // Inlines constants, which bundling would otherwise leave as variables in the hottest loops.
    minifySyntax: true,
    // With Python in it, the command only just fits the 10 MiB upload that Verdaccio takes by default.
    minifyWhitespace: true,
    // publint tells CommonJS by these words after a space, and would otherwise take jiti for a module.
    footer: { js: "module.exports;" },
    esbuildOptions(options) {
      options.conditions = ["@tapete/source"];
    },
    esbuildPlugins: [companionFiles()],
  };
}

function companionFiles(): Plugin {
  return {
    name: "companion-files",
    setup(build) {
      build.onResolve(
        { filter: /^(encoding-sniffer|iconv-lite)$|^\.\.\/lab\/index\.js$/ },
        ({ path }) => ({
          path: APART[path],
          external: true,
        }),
      );
      build.onEnd(({ metafile }) => {
        mkdirSync("dist", { recursive: true });
        cpSync(`${JUDGE}files`, "dist", { recursive: true });
        cpSync(LABS, "dist/labs", { recursive: true });
        writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
        writeFileSync("dist/THIRD-PARTY-LICENSES", licences(Object.keys(metafile?.inputs ?? {})));
      });
    },
  };
}
