import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "esbuild";
import type { Options } from "tsup";
import { licences } from "./licences.js";

const require = createRequire(new URL("../apps/guest/", import.meta.url));
const inJiti = createRequire(require.resolve("jiti"));

/** What `companion()` loads. Each is a file of its own, so that other commands need not parse it. */
const COMPANIONS = {
  "encoding-sniffer": require.resolve("encoding-sniffer"),
  "iconv-lite": require.resolve("iconv-lite"),
  jiti: inJiti.resolve("../dist/jiti.cjs"),
  babel: inJiti.resolve("../dist/babel.cjs"),
};

/**
 * Bundles `entry` beside the libraries that load a user's module.
 *
 * The build depends on nothing, because `npm install -g <git URL>` loses a package's dependencies.
 * It is CommonJS because that starts sooner: each entry is one file, in which a module still runs
 * only on the `import()` of a command that uses it.
 */
export function nodeBundle(entry: Record<string, string> = {}): Options {
  return {
    entry: { ...entry, ...COMPANIONS },
    format: "cjs",
    outExtension: () => ({ js: ".js" }),
    shims: true,
    target: "node20",
    clean: true,
    // Inlines constants, which bundling would otherwise leave as variables in the hottest loops.
    minifySyntax: true,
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
      build.onResolve({ filter: /^(encoding-sniffer|iconv-lite)$/ }, ({ path }) => ({
        path: `./${path}.js`,
        external: true,
      }));
      build.onEnd(({ metafile }) => {
        mkdirSync("dist", { recursive: true });
        writeFileSync("dist/package.json", '{ "type": "commonjs" }\n');
        writeFileSync("dist/THIRD-PARTY-LICENSES", licences(Object.keys(metafile?.inputs ?? {})));
      });
    },
  };
}
