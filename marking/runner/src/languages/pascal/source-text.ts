// Small edits to a student's Pascal. Each keeps every line where it was, and every other byte.
import { textOfBytes } from "../../disk/decode.js";

const COMMENT_OR_STRING = /\{[^}]*\}|\(\*.*?\*\)|\/\/[^\r\n]*|'[^'\r\n]*'/gs;
const USES_CLAUSE = /\buses\b[^;]*;/gi;

/** The text with its comments and strings blanked out. Latin-1 makes each byte a character. */
export function codeOf(source: Uint8Array): string {
  return Buffer.from(source).toString("latin1").replace(COMMENT_OR_STRING, blanked);
}

/** Whether two files differ only in comments, strings, blank space and letter case. */
export function isSameCode(one: Uint8Array, other: Uint8Array): boolean {
  const bare = (source: Uint8Array): string => codeOf(source).replace(/\s/g, "").toLowerCase();
  return bare(one) === bare(other);
}

/** What a driver sent, with one character for each byte. */
export function textOf(sent: string): string {
  return textOfBytes(Buffer.from(sent, "latin1"));
}

export function identifiersIn(source: Uint8Array): Set<string> {
  return new Set(codeOf(source).match(/\b[a-z_]\w*/gi));
}

/** The units that some code uses, in order. */
export function unitsUsedIn(code: string): string[] {
  return (code.match(USES_CLAUSE) ?? []).flatMap((clause) =>
    clause
      .replace(/\bin\b/gi, "")
      .match(/\w+/g)!
      .slice(1),
  );
}

/** Makes a program's calls of `routines`, in any of `units`, go through Tapete_Spy. */
export function withSpy(
  source: Uint8Array,
  units: readonly string[],
  routines: readonly string[],
): Uint8Array {
  const code = codeOf(source);
  const unit = `\\b(${units.join("|")})\\b`;
  const qualified = new RegExp(`${unit}(?=\\s*\\.\\s*(${routines.join("|")})\\b)`, "gi");
  const edits = [...code.matchAll(qualified)].map(({ index, 0: name }) => ({
    index,
    length: name.length,
    text: "Tapete_Spy",
  }));
  for (const { index, 0: clause } of code.matchAll(USES_CLAUSE)) {
    if (new RegExp(unit, "i").test(clause))
      edits.push({ index: index + clause.length - 1, length: 0, text: ", Tapete_Spy" });
  }
  let text = Buffer.from(source).toString("latin1");
  for (const edit of edits.sort((a, b) => b.index - a.index))
    text = text.slice(0, edit.index) + edit.text + text.slice(edit.index + edit.length);
  return Buffer.from(text, "latin1");
}

/** Empties a unit's last block, which runs as the unit loads and is where test code gets left. */
export function withoutInitialisation(source: Uint8Array): Uint8Array {
  const code = codeOf(source);
  const end = /\bend\s*\./i.exec(code)?.index ?? 0;
  const words = [...code.slice(0, end).matchAll(/\b(begin|case|try|asm|end|initialization)\b/gi)];
  let depth = 1;
  for (const { index, 0: word } of words.reverse()) {
    depth += word.toLowerCase() === "end" ? 1 : -1;
    if (depth > 0) continue;
    const text = Buffer.from(source).toString("latin1");
    const start = index + word.length;
    return Buffer.from(
      text.slice(0, start) + blanked(text.slice(start, end)) + text.slice(end),
      "latin1",
    );
  }
  return source;
}

function blanked(text: string): string {
  return text.replace(/[^\r\n]/g, " ");
}
