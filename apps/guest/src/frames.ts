import { fileURLToPath } from "node:url";
import { CompileError } from "./compile.js";

/** A line of a file, by its full path. */
export interface Frame {
  readonly path: string;
  readonly line: number;
}

const FRAME = /^\s+at (?:async )?(?:.*? \()??((?:file:|\/|\\\\|[A-Za-z]:[\\/]).*):(\d+):\d+\)?$/;

/** The places that an error came through, innermost first, with `/` between folders. */
export function framesOf(error: unknown): Frame[] {
  if (error instanceof CompileError)
    return error.line ? [{ path: withSlashes(error.file), line: error.line }] : [];
  const stack = error instanceof Error ? String(error.stack) : "";
  return stack.split("\n").flatMap((text) => {
    const [, where, line] = FRAME.exec(text) ?? [];
    if (where === undefined) return [];
    const path = where.startsWith("file:") ? fileURLToPath(where) : where;
    return [{ path: withSlashes(path), line: Number(line) }];
  });
}

/** On Windows, Node and the loader spell one path in two ways. */
export function withSlashes(path: string): string {
  return /^([A-Za-z]:|\\\\)/.test(path) ? path.replaceAll("\\", "/") : path;
}
