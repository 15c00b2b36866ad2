// Tells the solution's wording from its values. Wording is what its strings hold, and a value is
// what it works out.
import { tokensOf, type Token } from "./tokens.js";

/** Each language writes these by itself, in its own way. */
const TRUTHS = new Set(["true", "false"]);

/** One case, as the solution answers it. */
export interface Answered {
  /** Its arguments and its standard input, a line each. */
  readonly input: readonly string[];
  readonly output: string;
  /** Those of `phrasesOf` its strings that it printed. Where they are unknown, every word is one. */
  readonly phrases: readonly string[] | undefined;
}

/** Each word, and each number with a word beside it, as in `by 0` or `1. Add`. */
export function phrasesOf(text: string): string[] {
  return [...new Set(tokensOf(text).flatMap((_, at, tokens) => phrasesAt(tokens, at)))];
}

/** Says of each token of a case's output whether a string of the solution's holds it. */
export function writtenIn({
  phrases,
}: Answered): (tokens: readonly Token[], at: number) => boolean {
  const known = phrases && new Set(phrases);
  return (tokens, at) =>
    TRUTHS.has(tokens[at]!.key) ||
    (known ? phrasesAt(tokens, at).some((phrase) => known.has(phrase)) : !tokens[at]!.isNumber);
}

/** The keys of the words and numbers of a case's input. */
export function typedIn({ input }: Answered): Set<string> {
  return new Set(tokensOf(input.join("\n")).map(({ key }) => key));
}

function phrasesAt(tokens: readonly Token[], at: number): string[] {
  const [last, { text, isNumber }, next] = [tokens[at - 1], tokens[at]!, tokens[at + 1]];
  if (!isNumber) return [text];
  return [
    ...(last && !last.isNumber ? [`${last.text} ${text}`] : []),
    ...(next && !next.isNumber ? [`${text} ${next.text}`] : []),
  ];
}
