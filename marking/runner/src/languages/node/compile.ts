import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import type { TransformOptions } from "jiti";
import { decode } from "../../disk/decode.js";
import { shipped } from "../../shipped.js";
import { asPrompt } from "./as-prompt.js";
import { asTypeScriptDoes } from "./as-typescript-does.js";
import { guardStatements } from "./guard-statements.js";

type Babel = (options: TransformOptions) => {
  code: string;
  error?: Error & { loc?: { line: number } };
};

/** How a module and its imports are compiled. It is plain data, to be sent to another process. */
export interface Compiling {
  /** Code that is compiled already, by its file's path. */
  readonly compiled?: Readonly<Record<string, string>>;
  /** Whether each top-level statement runs under a `Guard`. */
  readonly isGuarded?: boolean;
}

export class CompileError extends Error {
  constructor(
    message: string,
    readonly file: string,
    readonly line: number | undefined,
  ) {
    super(message);
  }
}

/** A larger file is left to its own process, where the limits apply. */
const LARGEST_PRECOMPILED_BYTES = 64 * 1024;

/** Turns a JavaScript or TypeScript file into a function's body, with every line in its place. */
export function compile(filename: string, isAsync: boolean, how: Compiling = {}): string {
  const ready = isAsync ? how.compiled?.[filename] : undefined;
  if (ready !== undefined) return ready;

  const guard = how.isGuarded ? [[guardStatements, { path: filename }]] : [];
  return transformed(decode(readFileSync(filename)), filename, isAsync, guard);
}

/** Turns an example into a function's body. Throws a `CompileError` if it is not TypeScript. */
export function compileStep(code: string, showsValue: boolean): string {
  return transformed(code, "example.ts", true, [[asPrompt, { showsValue }]]);
}

function transformed(
  source: string,
  filename: string,
  isAsync: boolean,
  plugins: unknown[],
): string {
  // The compiler is a file of its own in the build, since it is slow to start.
  const babel = createRequire(import.meta.url)(shipped("babel.js")) as Babel;
  const { code, error } = babel({
    filename,
    source,
    ts: /\.[cm]?tsx?$/i.test(filename),
    async: isAsync,
    interopDefault: true,
    babel: { plugins: [asTypeScriptDoes, ...plugins] },
  });
  if (error === undefined) return code;
  const [cause = ""] = error.message.replace(/^.*?: /, "").split("\n");
  throw new CompileError(cause.replace(/ \(\d+:\d+\)$/, ""), filename, error.loc?.line);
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
        compiled[filename] = compile(filename, true, { isGuarded });
    } catch {
      // Loading the file will meet the same fault, and report it.
    }
  }
  return { compiled, isGuarded };
}
