import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { runInThisContext } from "node:vm";
import type { Containers } from "@tapete/card-adt";
import { messageOf } from "@tapete/errors";
import type { Jiti, JitiOptions } from "jiti";
import { companion } from "./companion.js";
import { CompileError, compileFile } from "./compile.js";

/** A module has one factory, or both. */
export type Module = Partial<Containers>;

/** How a module and its imports are compiled. */
export interface Loading {
  /** Code that is compiled already, by its file's path. */
  readonly compiled?: Readonly<Record<string, string>>;
  /** More of Babel's plugins. With these, even plain JavaScript is compiled. */
  readonly pluginsFor?: (path: string) => unknown[];
}

export type LoadFailure =
  | { readonly kind: "notUtf8" }
  | { readonly kind: "syntaxError"; readonly line: number | undefined; readonly text: string }
  | { readonly kind: "error"; readonly text: string };

/** Anything in compiled code but plain exports by name. */
const NEEDS_LOADER =
  /^#!|\b(import|jitiImport|jitiESMResolve|require|module|default|__filename|__dirname)\b/;

type CreateJiti = (parent: string, options: JitiOptions, host: object) => Jiti;

/** Runs a JavaScript or TypeScript file, by its real path, and returns what it exports. */
export async function importFile(path: string, how?: Loading): Promise<Record<string, unknown>> {
  const compiled = how?.compiled?.[path];
  const isAlone = compiled !== undefined && Object.keys(how!.compiled!).length === 1;
  if (isAlone && !NEEDS_LOADER.test(compiled)) return runAlone(compiled, path);
  // Another module may have imported it already, and its classes must be the same ones.
  const loaded = createRequire(path).cache[path];
  if (loaded) return Object(loaded.exports) as Record<string, unknown>;

  const jiti = companion<CreateJiti>("jiti")(
    path,
    {
      // With no cache, nothing is ever written, beside the user's files or anywhere else.
      fsCache: false,
      transform: ({ filename = path, async = false }) => ({
        code:
          (async ? how?.compiled?.[filename] : undefined) ??
          compileFile(filename, async, how?.pluginsFor?.(filename)),
      }),
    },
    // jiti's own entry point hands Node a path as if it were a URL, so `a b` would find `a%20b`.
    { createRequire, onError: rethrow, nativeImport },
  );
  const exported: unknown = await jiti.evalModule(readFileSync(path, "utf8"), {
    filename: path,
    ext: extname(path).toLowerCase(),
    async: true,
    ...(how?.pluginsFor && { forceTranspile: true }),
  });
  return Object(exported) as Record<string, unknown>;
}

function factoriesOf(exported: Record<string, unknown>): Module {
  const factory = <Name extends keyof Module>(name: Name): Module[Name] =>
    typeof exported[name] === "function"
      ? (exported[name].bind(exported) as Module[Name])
      : undefined;
  return { createQueue: factory("createQueue"), createStack: factory("createStack") };
}

/** Loads a module that must export at least one factory. */
export async function loadFile(path: string, how?: Loading): Promise<Module> {
  const module = factoriesOf(await importFile(path, how));
  if (module.createQueue ?? module.createStack) return module;
  throw new Error("it must export, by name, a function createQueue or createStack");
}

/** Why a module did not load. */
export function loadFailure(error: unknown): LoadFailure {
  if (error instanceof CompileError) {
    if (error.message.includes("'\uFFFD'")) return { kind: "notUtf8" };
    return { kind: "syntaxError", line: error.line, text: error.message };
  }
  return { kind: "error", text: messageOf(error).split("\n")[0]! };
}

/** Starting the loader takes as long as starting Node, and most students' files need none of it. */
async function runAlone(code: string, filename: string): Promise<Record<string, unknown>> {
  const exports = {};
  const body = runInThisContext(`(async function (exports) { ${code}\n})`, { filename }) as (
    exports: object,
  ) => Promise<void>;
  await body.call(exports, exports);
  return exports;
}

function nativeImport(id: string): Promise<unknown> {
  return import(isAbsolute(id) ? pathToFileURL(id).href : id);
}

function rethrow(error: unknown): never {
  throw error;
}
