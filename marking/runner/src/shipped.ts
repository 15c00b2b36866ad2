import { fileURLToPath } from "node:url";

/**
 * The path of a file that ships beside the code: a driver, a starter, or another process's script.
 * `../dist` leads there both from this source file and from a bundle in `dist`.
 */
export function shipped(path: string): string {
  return fileURLToPath(new URL(`../dist/${path}`, import.meta.url));
}
