import type { Example } from "./doctest-file.js";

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

/** The fields that an example reads, each after its dot. */
export function fieldsOf({ code }: Example): string[] {
  return code.replace(STRING_OR_COMMENT, "").match(FIELD) ?? [];
}
