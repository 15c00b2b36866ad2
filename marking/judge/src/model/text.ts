export function linesOf(text: string): string[] {
  return text.split(/\r\n|\r|\n/);
}

export function shortened(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest - 1)}…` : text;
}

/** The names in some code, and any word of its strings. */
export function wordsIn(code: string): string[] {
  return code.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [];
}

/** The whole numbers in a name: 1 and 2 in `ex01_2`. */
export function numbersIn(name: string): number[] {
  return (name.match(/\d+/g) ?? []).map(Number);
}

/** Less the blank space at the end of each line, and the blank lines before and after. */
export function withoutBlankEdges(text: string): string {
  const lines = text
    .trimEnd()
    .split("\n")
    .map((line) => line.trimEnd());
  return lines.slice(lines.findIndex(Boolean)).join("\n");
}

/** An object's address would make the same files read otherwise on each run. */
export function withoutAddresses(text: string): string {
  return text.replace(/ at 0x\w+/g, "");
}
