import { readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Containers } from "@tapete/card-adt";
import * as array from "@tapete/card-adt/array";
import * as linked from "@tapete/card-adt/linked";
import type { Jiti } from "jiti";
import { messageOf, UsageError } from "../errors.js";

/** A module has one factory, or both. */
export type Module = Partial<Containers>;

const BUILT_IN = new Map<string, Module>([
  ["array", array],
  ["linked", linked],
]);

/** A larger file is left to its own process, where the time limit applies. */
const LARGEST_PRECOMPILED_BYTES = 64 * 1024;

export function isBuiltIn(name: string): boolean {
  return BUILT_IN.has(name);
}

/** Loads `array`, `linked`, or a user's JavaScript or TypeScript file. */
export async function loadModule(name: string, cacheFolder?: string): Promise<Module> {
  return BUILT_IN.get(name) ?? loadFile(name, cacheFolder);
}

/**
 * Compiles a file into a cache, without running it. Starting the compiler takes longer than every
 * check together, so one process does this for all those that will load the files.
 */
export function precompile(name: string, cacheFolder: string): void {
  try {
    const filename = realpathSync(name);
    const file = statSync(filename);
    if (!file.isFile() || file.size > LARGEST_PRECOMPILED_BYTES) return;
    const source = readFileSync(filename, "utf8");
    loader(cacheFolder).transform({
      filename,
      source,
      ts: name.endsWith("ts"),
      async: true,
    });
  } catch {
    // Loading the file will meet the same fault, and report it.
  }
}

/** With no folder there is no cache, so nothing is ever written beside the user's files. */
function loader(cacheFolder: string | undefined): Jiti {
  // jiti is a file of its own in the build, which `array` and `linked` never wait for.
  const { createJiti } = createRequire(import.meta.url)("./jiti.js") as typeof import("jiti");
  return createJiti(import.meta.url, { fsCache: cacheFolder ?? false });
}

async function loadFile(path: string, cacheFolder: string | undefined): Promise<Module> {
  const file = statSync(path, { throwIfNoEntry: false });
  if (file?.isDirectory())
    throw notLoaded(path, `it is a folder. Give its files, as in ${join(path, "*")}`);
  if (!file?.isFile()) throw notLoaded(path, "there is no such file. Give array, linked or a path");
  let exported: Record<string, unknown> | undefined;
  try {
    exported = await loader(cacheFolder).import(realpathSync(path));
  } catch (error) {
    throw notLoaded(path, loaderMessage(error));
  }

  const factory = <Name extends keyof Module>(name: Name): Module[Name] =>
    typeof exported?.[name] === "function"
      ? (exported[name].bind(exported) as Module[Name])
      : undefined;
  const module = { createQueue: factory("createQueue"), createStack: factory("createStack") };
  if (module.createQueue ?? module.createStack) return module;
  throw notLoaded(path, "it must export, by name, a function createQueue or createStack");
}

/** The reason stands alone as the cause, for a report that has named the file already. */
function notLoaded(path: string, reason: string): UsageError {
  return new UsageError(`Cannot load ${path}: ${reason}`, { cause: reason });
}

/** The loader's messages run over several lines. Keep the cause and, for a syntax error, its line. */
function loaderMessage(error: unknown): string {
  const message = messageOf(error);
  if (message.includes("'\uFFFD'")) return "it is not UTF-8 text. Save it as UTF-8";
  const [cause = ""] = message.split("\n");
  const line = /^ParseError:.*:(\d+):\d+\s*$/s.exec(message)?.[1];
  return line ? `${cause.replace("ParseError", `syntax error on line ${line}`).trim()}` : cause;
}
