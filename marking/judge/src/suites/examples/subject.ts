// What an example is about, with its values and variables taken out, so that a fault comes once.
import type { Script } from "./checks.js";
import type { Example } from "./doctest-file.js";
import type { Key } from "./key.js";
import { fieldsOf, shapeOf } from "./shape.js";

export function subjectOf(example: Example, script: Script, key: Key): string {
  const ownOf = (each: Example): string => {
    const calls = key.traces.callsOf(each, script);
    const others = calls.filter((name) => !name.endsWith(".__init__"));
    if (calls.length === 0) return shapeOf(each);
    return [...new Set([...(others.length > 0 ? others : calls), ...fieldsOf(each)])].join(" ");
  };
  // An example that only shows a variable is about whatever last touched that.
  const last = (): Example =>
    key.shortcutsOf(script).to(example, "full").findLast(ownOf) ?? example;
  return ownOf(example) || ownOf(last());
}
