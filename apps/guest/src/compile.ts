import { readFileSync } from "node:fs";
import type { TransformOptions } from "jiti";
import { asTypeScriptDoes } from "./as-typescript-does.js";
import { companion } from "./companion.js";
import { decode } from "./decode.js";

type Babel = (options: TransformOptions) => {
  code: string;
  error?: Error & { loc?: { line: number } };
};

export class CompileError extends Error {
  constructor(
    message: string,
    readonly file: string,
    readonly line: number | undefined,
  ) {
    super(message);
  }
}

/** Turns a JavaScript or TypeScript file into a function's body, with every line in its place. */
export function compileFile(filename: string, isAsync: boolean, plugins: unknown[] = []): string {
  return compile(decode(readFileSync(filename)), filename, isAsync, plugins);
}

/** The same for some text, with more of Babel's plugins. Throws a `CompileError`. */
export function compile(
  source: string,
  filename: string,
  isAsync: boolean,
  plugins: unknown[],
): string {
  const { code, error } = companion<Babel>("babel")({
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
