import { statSync } from "node:fs";
import { compile, compileFile, type Loading } from "@tapete/guest";
import { asPrompt } from "./as-prompt.js";
import { guardStatements } from "./guard-statements.js";

/** How a module and its imports are compiled. It is plain data, to be sent to another process. */
export interface Compiling {
  /** Code that is compiled already, by its file's path. */
  readonly compiled?: Readonly<Record<string, string>>;
  /** Whether each top-level statement runs under a `Guard`. */
  readonly isGuarded?: boolean;
}

/** A larger file is left to its own process, where the limits apply. */
const LARGEST_PRECOMPILED_BYTES = 64 * 1024;

export function loadingOf({ compiled, isGuarded }: Compiling): Loading {
  return { compiled, pluginsFor: isGuarded ? guardsFor : undefined };
}

function guardsFor(path: string): unknown[] {
  return [[guardStatements, { path }]];
}

/** Turns an example into a function's body. Throws a `CompileError` if it is not TypeScript. */
export function compileStep(code: string, showsValue: boolean): string {
  return compile(code, "example.ts", true, [[asPrompt, { showsValue }]]);
}

/**
 * Compiles files without running them. Starting the compiler takes longer than every check
 * together, so one process does this for all those that will load the files.
 */
export function precompile(filenames: readonly string[], isGuarded = false): Compiling {
  const compiled: Record<string, string> = {};
  for (const filename of filenames) {
    // Node runs these as they are.
    if (/\.[cm]js$/.test(filename) && !isGuarded) continue;
    try {
      const file = statSync(filename);
      if (file.isFile() && file.size <= LARGEST_PRECOMPILED_BYTES)
        compiled[filename] = compileFile(filename, true, isGuarded ? guardsFor(filename) : []);
    } catch {
      // Loading the file will meet the same fault, and report it.
    }
  }
  return { compiled, isGuarded };
}
