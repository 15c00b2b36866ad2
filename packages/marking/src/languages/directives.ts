import type { Step } from "./language.js";

/** A step less doctest's directives and tags, for a language in which `#` starts no comment. */
export function withoutDirectives(step: Step): Step {
  return { ...step, code: step.code.replace(/\s+#\s*doctest(tag)?:.*$/gm, "") };
}
