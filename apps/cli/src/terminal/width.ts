import { createRequire } from "node:module";

// The bundler would turn a default import of an ES module into the whole module.
const exported = createRequire(import.meta.url)("string-width") as typeof import("string-width");

/** The terminal cells that text takes: two for a wide character, and none for a colour code. */
export const stringWidth = exported.default;
