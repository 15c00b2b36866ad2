// Builds the page with neither a lab nor Python in it. The marker ships it, and `tapete lab page` adds both.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, type BuildOptions } from "esbuild";
import { licences } from "../../config/licences.js";
import { LABELS } from "./src/screen/labels.js";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const DRIVER = resolve(HERE, "../judge/files/drivers/python/tapete");
const require = createRequire(HERE);

/** The page may ask for nothing. Its worker, where the student's code runs, is held to this too. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; " +
  "style-src 'unsafe-inline'; img-src data:; worker-src data:";

/** Resolves to the notices of all that a page holds. */
export async function buildPage(target: string): Promise<string> {
  const [script, style, worker] = await Promise.all([
    bundled("src/main.ts", { format: "iife" }),
    bundled("src/screen/style.css", {}),
    bundled("src/worker/worker.ts", {
      format: "esm",
      // Pyodide imports these only under Node.
      external: ["node:*", "ws"],
      define: { DRIVER_FILES: JSON.stringify(driverFiles()) },
    }),
  ]);
  const notices = `${pythonLicences()}\n${licences(script.inputs)}`;
  // Python comes last, so that the editor is on show while the rest of the file arrives.
  const html = `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>tapete</title>
<link rel="icon" href="data:,">
<style>${style.text}</style>
</head>
<body>
<script id="lab" type="application/json"></script>
<script>${script.text}</script>
<p id="unfit">${Object.values(LABELS)
    .map(({ unfit }) => unfit)
    .join("<br>")}</p>
${packed("worker", worker.text)}
<script id="wasm" type="application/gzip"></script>
<script id="library" type="application/gzip"></script>
</body>
</html>
<!--
${notices}-->
`;
  writeFileSync(target, html);
  return notices;
}

async function bundled(
  entry: string,
  options: BuildOptions,
): Promise<{ text: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: HERE,
    entryPoints: [entry],
    conditions: ["@tapete/source"],
    target: "es2022",
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  const inputs = Object.keys(metafile.inputs).map((path) => resolve(HERE, path));
  return { text: outputFiles[0]!.text, inputs: inputs.map((path) => path.replaceAll("\\", "/")) };
}

/** The judge's driver and the page's own modules, as the files of one package. */
function driverFiles(): Record<string, string> {
  const paths = [DRIVER, resolve(HERE, "src/worker")].flatMap((folder) =>
    readdirSync(folder).map((name) => resolve(folder, name)),
  );
  return Object.fromEntries(
    paths
      .filter((path) => path.endsWith(".py"))
      .map((path) => [basename(path), readFileSync(path, "utf8")]),
  );
}

function packed(id: string, contents: string): string {
  const base64 = gzipSync(contents, { level: 9 }).toString("base64");
  return `<script id="${id}" type="application/gzip">${base64}</script>`;
}

/** Pyodide's package has no licence file, so we keep a copy of its own and of all that is inside it. */
function pythonLicences(): string {
  const text = (name: string): string => readFileSync(resolve(HERE, "licences", name), "utf8");
  const { version } = require("pyodide/package.json") as { version: string };
  return `# Pyodide ${version}, whose source is at https://github.com/pyodide/pyodide

${text("pyodide.txt")}
# Python, as Pyodide builds it

${text("python.txt")}
${text("libraries.txt")}`;
}
