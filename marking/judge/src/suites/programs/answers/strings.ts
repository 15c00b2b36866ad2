// The strings of a solution's source, as far as its look can tell.
import type { Source } from "../../../model/source.js";

const QUOTED = /"((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)'/g;

interface Lexicon {
  readonly files: RegExp;
  /** Matches a comment, with no group, or a string, with its text in one. */
  readonly lexeme: RegExp;
  /** The code inside a string. */
  readonly field?: RegExp;
}

const LEXICONS: readonly Lexicon[] = [
  {
    files: /\.(pas|pp)$/i,
    lexeme: /\{[^}]*\}|\(\*[^]*?\*\)|\/\/.*|'((?:''|[^'\n])*)'/g,
  },
  {
    files: /\.[cm]?[jt]s$/i,
    lexeme: new RegExp(`//.*|/\\*[^]*?\\*/|\`((?:\\\\.|[^\`\\\\])*)\`|${QUOTED.source}`, "g"),
    field: /\$\{[^}]*\}/g,
  },
  {
    files: /\.pyw?$/i,
    // A docstring counts as a comment.
    lexeme: new RegExp(
      `#.*|(?<=^(?:\\s*#.*)*\\s*|:\\s*\\n\\s*)(?:"""[^]*?"""|'''[^]*?''')|"""([^]*?)"""|'''([^]*?)'''|${QUOTED.source}`,
      "g",
    ),
    field: /\{[^{}]*\}/g,
  },
];

/** A string is cut in two where code stands in it, and that code's own strings count too. */
export function stringsIn({ name, text, bytes }: Source): string[] {
  const lexicon = LEXICONS.find(({ files }) => files.test(name));
  if (!lexicon) return [];
  // What a program prints is read in the same way: as Latin-1, if it is not UTF-8.
  const code = text.includes("\uFFFD")
    ? Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")
    : text;
  const { lexeme, field } = lexicon;
  return textsOf(code, lexeme).flatMap((string) => {
    if (!field) return string;
    const inner = (string.match(field) ?? []).flatMap((each) => textsOf(each, QUOTED));
    return [...string.split(field), ...inner].map(unescaped);
  });
}

function textsOf(code: string, lexeme: RegExp): string[] {
  return [...code.matchAll(lexeme)].flatMap(([, ...groups]) => groups.find(Boolean) ?? []);
}

/** An escape that is no letter, such as `\n` or a code for colour, only parts two words. */
function unescaped(string: string): string {
  return string
    .replace(/\\(?:033|x1b|u001b)\[[\d;]*[A-Za-z]/gi, "")
    .replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|.)/gi, (_, long?: string, short?: string) =>
      String.fromCharCode(parseInt(long ?? short ?? "20", 16)),
    );
}
