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

/** The codes for colour, and for clearing the screen. */
const SCREEN_CODE = new RegExp(`${"\x1b"}(?:\\[[\\d;?]*[A-Za-z]|c)`, "g");

export function withoutCodes(text: string): string {
  return text.replace(SCREEN_CODE, "");
}

export function plainly(pieces: readonly Piece[]): Piece[] {
  return pieces.map(([kind, text]) => [kind, withoutCodes(text)]);
}

export function typedLines(input: string): string[] {
  return input === "" ? [] : linesOf(input.replace(/\n$/, ""));
}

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

/** The prompt of each `input()` that read a line, with that line. */
export function questionsIn(pieces: readonly Piece[]): { prompt: string; typed: string }[] {
  return pieces.flatMap(([kind, typed], at) =>
    kind === "typed" ? { prompt: pieces[at - 1]![1], typed } : [],
  );
}

/** Where only the solution's `input()` has a prompt, the work's last line before it is taken for one. */
export function withPrintedPrompts(pieces: readonly Piece[], solution: readonly Piece[]): Piece[] {
  const questions = questionsIn(solution);
  const read: Piece[] = [];
  let asked = 0;
  for (const piece of pieces) {
    const [kind, text] = read.at(-1) ?? [];
    if (piece[0] === "prompt" && piece[1] === "" && kind === "output" && questions[asked]?.prompt) {
      const start = text!.trimEnd().lastIndexOf("\n") + 1;
      read.splice(-1, 1, ["output", text!.slice(0, start)], ["prompt", text!.slice(start)]);
    } else read.push(piece);
    if (piece[0] === "prompt") asked += 1;
  }
  return read;
}

/** Some output, with its middle left out if it is long. */
export function abridged(text: string): string[] {
  const lines = text === "" ? [] : linesOf(text.replace(/\r?\n$/, ""));
  if (lines.length > FIRST_LINES + LAST_LINES + 1)
    lines.splice(FIRST_LINES, lines.length - FIRST_LINES - LAST_LINES, "…");
  return lines.map((line) => shortened(line, LONGEST_LINE));
}

/** Input that was not asked for with a prompt is shown as typed before the program began. */
export function stepsOf(
  { command, input }: { command: string; input: string },
  pieces: readonly Piece[],
  all = pieces,
): Step[] {
  const typed = all.some(([kind]) => kind === "prompt") ? [] : typedLines(input);
  const screen = [...typed.map((line): Piece => ["typed", line]), ...pieces]
    .map(([kind, text]) => (kind === "typed" ? `${text}${ENTER}\n` : text))
    .join("");
  return [{ kind: "runProgram", command }, ...abridged(screen)];
}
