import { createRequire } from "node:module";

/**
 * Loads a library that is slow to start, and so is a file of its own in a build.
 * `../dist` leads there both from this source file and from a bundle in `dist`.
 */
export function companion<Exports>(
  name: "babel" | "encoding-sniffer" | "iconv-lite" | "jiti",
): Exports {
  return createRequire(import.meta.url)(`../dist/${name}.js`) as Exports;
}
