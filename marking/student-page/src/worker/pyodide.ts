// Starts Pyodide from the bytes that the page holds, so that it asks the network for nothing.
import { loadPyodide, type PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Runtime } from "./protocol.js";

/** The text of each file of the package `tapete`, by its name. The build supplies it. */
declare const DRIVER_FILES: Record<string, string>;

const PACKAGES = "/opt";
/** Pyodide wants an address for its files, which only the `fetch` below ever sees. */
const INDEX_URL = "https://pyodide.invalid/";

export async function startPyodide({ wasm, library, snapshot }: Runtime): Promise<PyodideAPI> {
  // If Pyodide compiled it, a browser that cannot would leave it waiting for ever.
  const module = await WebAssembly.compile(wasm);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  globalThis.fetch = (url) => {
    const isWasm = url instanceof URL && url.pathname.endsWith(".wasm");
    return Promise.resolve(new Response(isWasm ? null : library));
  };
  return loadPyodide({
    createPyodideModule,
    indexURL: INDEX_URL,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    env: {
      PYTHONHASHSEED: "0",
      PYTHONUTF8: "1",
      PYTHONPATH: PACKAGES,
      PYTHONDONTWRITEBYTECODE: "1",
    },
    fsInit(FS) {
      FS.mkdirTree(`${PACKAGES}/tapete`);
      for (const [name, text] of Object.entries(DRIVER_FILES))
        FS.writeFile(`${PACKAGES}/tapete/${name}`, text);
      return Promise.resolve();
    },
    stdin: () => null,
    stdout: () => undefined,
    stderr: () => undefined,
    // These are not yet among Pyodide's documented options, so its version is pinned.
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  });
}
