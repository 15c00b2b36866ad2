// A run, as its terminal would have shown it.
import type { Step } from "../../model/outcome/outcome.js";
import { linesOf, shortened } from "../../model/text.js";
import type { Piece } from "./work.js";

const LONGEST_LINE = 200;
const [FIRST_LINES, LAST_LINES] = [12, 8];
const ENTER = " ↵";

export type Kinds = readonly Piece[0][];
export const BARE: Kinds = ["output"];
export const PROMPTED: Kinds = ["output", "prompt"];

export function textOf(pieces: readonly Piece[], kinds: Kinds): string {
  const textIn = ([kind, text]: Piece): string => (kind === "typed" ? `${text}\n` : text);
  return pieces
    .filter(([kind]) => kinds.includes(kind))
    .map(textIn)
    .join("");
}

/** The pieces up to the start of a line of their text, with what is asked and typed on that line. */
export function upToLine(pieces: readonly Piece[], kinds: Kinds, line: number): Piece[] {
  const kept: Piece[] = [];
  let left = line;
  for (const [kind, text] of pieces) {
    const lines = kinds.includes(kind) ? linesOf(text) : [text];
    const holdsItsEnd = lines.length - 1 > left;
    if (holdsItsEnd)
      return [
        ...kept,
        [
          kind,
          lines
            .slice(0, left)
            .map((each) => `${each}\n`)
            .join(""),
        ],
      ];
    kept.push([kind, text]);
    left -= lines.length - 1;
  }
  return kept;
}

/** Input that was not asked for with a prompt is shown as typed before the program began. */
export function stepsOf(
  command: string,
  input: string,
  pieces: readonly Piece[],
  isAsked: boolean,
): Step[] {
  const typed = isAsked || input === "" ? [] : linesOf(input.replace(/\n$/, ""));
  const screen = [...typed.map((line): Piece => ["typed", line]), ...pieces]
    .map(([kind, text]) => (kind === "typed" ? `${text}${ENTER}\n` : text))
    .join("");
  const lines = screen === "" ? [] : linesOf(screen.replace(/\r?\n$/, ""));
  if (lines.length > FIRST_LINES + LAST_LINES + 1)
    lines.splice(FIRST_LINES, lines.length - FIRST_LINES - LAST_LINES, "…");
  return [{ kind: "runProgram", command }, ...lines.map((line) => shortened(line, LONGEST_LINE))];
}
