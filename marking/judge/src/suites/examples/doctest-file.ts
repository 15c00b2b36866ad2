// Splits a file into examples and prose, as Python's doctest does.
import { LabError } from "../../lab/error.js";
import { nearMiss } from "../../model/near-miss.js";
import type { Source } from "../../model/source.js";
import { linesOf } from "../../model/text.js";

const DIRECTIVES = [
  ...["DONT_ACCEPT_TRUE_FOR_1", "DONT_ACCEPT_BLANKLINE", "NORMALIZE_WHITESPACE", "ELLIPSIS"],
  ...["SKIP", "IGNORE_EXCEPTION_DETAIL", "FAIL_FAST"],
  ...["REPORT_UDIFF", "REPORT_CDIFF", "REPORT_NDIFF", "REPORT_ONLY_FIRST_FAILURE"],
];
const DIRECTIVE = /#\s*doctest:\s*([^\n'"]*)$/gm;
const TAG_COMMENT = /\s*#\s*doctesttag\s*:([^\n'"#]*)(?=#|$)/gim;
const TRACEBACK =
  /^Traceback \((?:most recent call last|innermost last)\):\s*?\n(?:[^]*?\n)??([\p{L}\p{N}_][^]*)/u;
const TAB_STOP = 8;

export interface Example {
  readonly file: Source;
  readonly line: number;
  readonly code: string;
  /** The output that it expects. Each line ends with a line break. */
  readonly want: string;
  /** The error's name and message, if that output is a traceback. */
  readonly exception?: string | undefined;
  readonly directives: ReadonlySet<string>;
  readonly tags: readonly string[];
}

export type Piece =
  | { readonly kind: "example"; readonly example: Example }
  | { readonly kind: "prose"; readonly text: string; readonly line: number };

/** Throws a `LabError` for whatever doctest would refuse. A skipped example is left out. */
export function piecesOf(file: Source): Piece[] {
  const lines = linesOf(file.text).map(withoutTabs);
  const pieces: Piece[] = [];
  const endOf = (start: number, goesOn: RegExp): number => {
    let end = start;
    while (end < lines.length && goesOn.test(lines[end]!)) end++;
    return end;
  };

  for (let at = 0; at < lines.length;) {
    if (!/^ *>>>/.test(lines[at]!)) {
      pieces.push({ kind: "prose", text: lines[at]!, line: at + 1 });
      at += 1;
      continue;
    }
    const wantAt = endOf(at + 1, /^ *\.\.\./);
    const end = endOf(wantAt, /^(?! *$| *>>>)/);
    const example = exampleOf(file, at + 1, lines.slice(at, wantAt), lines.slice(wantAt, end));
    if (example && !example.directives.has("SKIP")) pieces.push({ kind: "example", example });
    at = end;
  }
  return pieces;
}

function exampleOf(
  file: Source,
  line: number,
  prompts: string[],
  output: string[],
): Example | undefined {
  const indent = " ".repeat(prompts[0]!.indexOf(">"));
  [...prompts, ...output].forEach((text, at) => {
    const refusal = (problem: string): LabError => new LabError(file, line + at, problem);
    const prompt = at === 0 ? ">>>" : at < prompts.length ? "..." : "";
    if (!text.startsWith(indent + prompt)) throw refusal("it is not indented as its example is");
    if (prompt && /^[^ ]/.test(text.slice(indent.length + 3)))
      throw refusal(`put a space after ${prompt}`);
    if (text.includes("\uFFFD")) throw refusal("it is not UTF-8 text. Save the file as UTF-8");
  });

  const code = prompts.map((text) => text.slice(indent.length + 4)).join("\n");
  const want = output.map((text) => `${text.slice(indent.length)}\n`).join("");
  const refusal = (problem: string): LabError => new LabError(file, line, problem);
  const directives = directivesIn(code, refusal);
  if (/^ *(#.*)?\n?$/.test(code)) {
    if (code.search(DIRECTIVE) !== -1) throw refusal("its directive has no example on its line");
    return undefined;
  }
  const tags = tagsIn(code, refusal);
  const exception = TRACEBACK.exec(want)?.[1];
  return {
    file,
    line,
    code: code.replace(TAG_COMMENT, "").trimEnd(),
    want,
    exception,
    directives,
    tags,
  };
}

function directivesIn(code: string, refusal: (problem: string) => LabError): Set<string> {
  const on = new Set<string>();
  for (const word of wordsAfter(DIRECTIVE, code)) {
    const name = word.slice(1);
    if (!/^[+-]/.test(word) || !DIRECTIVES.includes(name)) {
      const meant = DIRECTIVES.includes(word) ? word : nearMiss(name, DIRECTIVES);
      throw refusal(`doctest has no directive ${word}${meant ? `. Did you mean +${meant}?` : ""}`);
    }
    if (word.startsWith("+")) on.add(name);
    else on.delete(name);
  }
  return on;
}

function tagsIn(code: string, refusal: (problem: string) => LabError): string[] {
  return wordsAfter(TAG_COMMENT, code).map((word) => {
    const tag = /^\+TAG=(.+)/i.exec(word)?.[1];
    if (tag === undefined) throw refusal(`${word} is no tag. Write # doctesttag: +TAG=NAME`);
    return tag;
  });
}

function wordsAfter(comment: RegExp, code: string): string[] {
  return [...code.matchAll(comment)].flatMap(([, words = ""]) => words.match(/[^\s,]+/g) ?? []);
}

function withoutTabs(line: string): string {
  return line
    .split("\t")
    .reduce((text, next) => text + " ".repeat(TAB_STOP - ([...text].length % TAB_STOP)) + next);
}
