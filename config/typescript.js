// To `import` the compiler takes three times as long, since Node first searches it for its exports.
import { createRequire } from "node:module";

/** @type {typeof import("typescript")} */
const ts = createRequire(import.meta.url)("typescript");

export default ts;
