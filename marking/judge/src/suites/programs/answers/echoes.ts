// An echo is a line of input, or a field of one, that a program repeats in the same place in every
// run. It is no answer, so one program may have it and another not.
import { isRoundedRightly } from "./numbers.js";
import { tokensOf, type Token } from "./tokens.js";

/** Each line or field costs a pass over the outputs, and a longer input is data that nobody repeats. */
const MOST_SOUGHT = 20;

export interface Printed {
  readonly input: readonly string[];
  readonly tokens: readonly Token[];
  /** Cases of one kind get the same sentence from the solution. */
  readonly kind: string;
}

/** Some tokens that repeat the input, under two names for where they stand. */
interface Repeat {
  readonly tokens: readonly Token[];
  readonly places: readonly string[];
}

export function echoesIn(runs: readonly Printed[]): Set<Token> {
  const echoes = new Set<Token>();
  for (const typed of typedInEach(runs)) {
    const repeats = runs.map((run, at) => repeatsOf(typed[at]!, run.tokens));
    const kinds = [...new Set(runs.map(({ kind }) => kind))];
    const byKind = kinds.map((kind) => steady(repeats.filter((_, at) => runs[at]!.kind === kind)));
    const overall = steady(repeats);
    const found =
      overall.length > 0 || byKind.some(({ length }) => length === 0) ? overall : byKind.flat();
    for (const token of found) echoes.add(token);
  }
  return echoes;
}

/** For each line that every run has, and each field of such a line, its tokens in each run. */
function typedInEach(runs: readonly Printed[]): Token[][][] {
  const shortest = Math.min(MOST_SOUGHT, ...runs.map(({ input }) => input.length));
  return Array.from({ length: shortest }).flatMap((_, line) => {
    const lines = runs.map(({ input }) => tokensOf(input[line]!));
    const { length } = lines[0]!;
    const hasFields =
      length > 1 && length <= MOST_SOUGHT && lines.every((each) => each.length === length);
    const fields = hasFields ? lines[0]!.map((_, at) => lines.map((each) => [each[at]!])) : [];
    return [lines, ...fields];
  });
}

/** A place is counted in numbers, since the words around it may vary. */
function repeatsOf(typed: readonly Token[], tokens: readonly Token[]): Repeat[] {
  const nameOf = (token?: Token): string => (token?.isNumber ? "#" : (token?.key ?? ""));
  const total = tokens.filter(({ isNumber }) => isNumber).length;
  const typedNumbers = typed.filter(({ isNumber }) => isNumber).length;
  const repeats: Repeat[] = [];
  let numbers = 0;
  for (const [at, token] of tokens.entries()) {
    const end = at + typed.length;
    const isRepeat = typed.every(({ text }, n) =>
      isRoundedRightly(text, tokens[at + n]?.text ?? ""),
    );
    if (typed.length > 0 && isRepeat) {
      const places = [
        `${numbers} numbers, ${nameOf(tokens[at - 1])}, here`,
        `here, ${nameOf(tokens[end])}, ${total - numbers - typedNumbers} numbers`,
      ];
      repeats.push({ tokens: tokens.slice(at, end), places });
    }
    if (token.isNumber) numbers += 1;
  }
  return repeats;
}

/** The tokens of the repeats that have a place which every one of the runs has. */
function steady(runs: readonly (readonly Repeat[])[]): Token[] {
  const placesIn = runs.map((repeats) => new Set(repeats.flatMap(({ places }) => places)));
  return runs
    .flat()
    .filter(({ places }) => places.some((place) => placesIn.every((each) => each.has(place))))
    .flatMap(({ tokens }) => tokens);
}
