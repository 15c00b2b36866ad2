// The student's page is built once, by marking/student-page, with empty elements that this fills.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { PackedLab } from "@tapete/judge/lab";
import { shipped } from "../shipped.js";

export async function pageWith(lab: PackedLab): Promise<string> {
  const [wasm, library] = await Promise.all([
    packed(pyodideFile("pyodide.asm.wasm")),
    pythonLibrary().then(packed),
  ]);
  // A name that holds a tag must not end the element.
  const contents = { lab: JSON.stringify(lab).replaceAll("<", "\\u003c"), wasm, library };
  return readFileSync(shipped("pages/check.html"), "utf8").replace(
    /<script id="(lab|wasm|library)"[^>]*>/g,
    (tag, id: keyof typeof contents) => tag + contents[id],
  );
}

/** Pyodide is a dependency, since with it our package would be too large for some registries. */
function pyodideFile(name: string): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve(`pyodide/${name}`));
}

/** Python's library packs an eighth smaller as a whole than file by file. */
async function pythonLibrary(): Promise<Uint8Array> {
  const { unzipSync, zipSync } = await import("fflate/browser");
  const files = unzipSync(pyodideFile("python_stdlib.zip"));
  return zipSync(files, { level: 0, mtime: "2000-01-01T12:00" });
}

async function packed(contents: Uint8Array): Promise<string> {
  return (await promisify(gzip)(contents)).toString("base64");
}
