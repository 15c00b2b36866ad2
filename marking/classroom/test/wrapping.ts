import { syncBuiltinESMExports } from "node:module";
import { onTestFinished } from "vitest";

/** Puts `wrapper`, which is given the original first, in the place of a function of Node's. */
export function wrapForThisTest(module, name, wrapper) {
  function put(replacement) {
    module[name] = replacement;
    syncBuiltinESMExports();
  }
  const original = module[name];
  put((...all) => wrapper(original, ...all));
  onTestFinished(() => put(original));
}
