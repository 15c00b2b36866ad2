// What `@tapete/cli` calls. It may be of another version, so neither export may change its form.
import type { PascalLoader } from "@tapete/guest";

export { main } from "./program.js";

export const loadPascal: PascalLoader = async (name) =>
  (await import("./pascal.js")).loadPascal(name);
