// To `import` the compiler takes three times as long, since Node first searches it for its exports.
import { createRequire } from "node:module";

export default createRequire(import.meta.url)("typescript");
