// What an example is about, with its values and variables taken out, so that a fault comes once.
import type { Script } from "./checks.js";
import type { Example } from "./doctest-file.js";
import type { Key } from "./key.js";

const STRING_OR_COMMENT = /'.*?'|".*?"|#.*/g;
const NAME = String.raw`[\p{L}_][\p{L}\p{N}_]*`;
const FIELD = new RegExp(String.raw`(?<!\d)\.${NAME}(?![\p{L}\p{N}_(])`, "gu");
const CALL = new RegExp(String.raw`${NAME}(?=\()`, "gu");
/** An operator or an index, straight after a name. */
const OPERATOR = /(?<=[\p{L}_]\w*) ?(\[|[-+*/%<>!=]=|[-+*/%<>]|\bin\b)/gu;

/** The look of an example: what it calls, reads and applies. */
export function shapeOf({ code }: Example): string {
  const bare = code.replace(STRING_OR_COMMENT, "");
  const parts = [CALL, FIELD, OPERATOR].flatMap((pattern) => bare.match(pattern) ?? []);
  return [...new Set(parts.map((part) => part.trim()))]
    .filter((part) => part !== "print")
    .join(" ");
}

export function subjectOf(example: Example, script: Script, key: Key): string {
  const ownOf = (each: Example): string => {
    const calls = key.callsOf(each, script);
    const others = calls.filter((name) => !name.endsWith(".__init__"));
    const fields = each.code.replace(STRING_OR_COMMENT, "").match(FIELD) ?? [];
    if (calls.length === 0) return shapeOf(each);
    return [...new Set([...(others.length > 0 ? others : calls), ...fields])].join(" ");
  };
  // An example that only shows a variable is about whatever last touched that.
  const last = (): Example =>
    key.shortcutsOf(script).to(example, "full").findLast(ownOf) ?? example;
  return ownOf(example) || ownOf(last());
}
