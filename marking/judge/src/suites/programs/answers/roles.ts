// Gives each token of both programs' outputs its role, over all the cases of a part.
import { echoesIn } from "./echoes.js";
import { isNear, isRoundedRightly } from "./numbers.js";
import { tokensOf, type Token } from "./tokens.js";
import { typedIn, writtenIn, type Answered } from "./wording.js";

/** So many values are a list, though every case has as many. */
const SHORTEST_LIST = 5;
/** Looking for values out of their order takes the square of their number. */
const MOST_OUT_OF_ORDER = 500;

export type Marked = Token &
  (
    | { readonly role: "wording" | "echo" }
    /** A number of the work's that stands for nothing of the solution's. */
    | { readonly role: "extra" }
    | {
        readonly role: "value";
        /** Its place among the solution's values. */
        readonly index: number;
        /** Whether it is an item of the solution's list that looks like an echo. */
        readonly repeatsInput?: boolean;
        /** Whether it is the work's, and is only near the solution's. */
        readonly isOff?: boolean;
      }
  );

export interface Answers {
  /** The solution's output for each case. */
  readonly outputs: readonly (readonly Marked[])[];
  readonly isList: boolean;
  /** Whether all that the solution works out is some of its input, so that nothing is an echo. */
  readonly isOfInput: boolean;
}

export function answersOf(cases: readonly Answered[]): Answers {
  const tokens = cases.map(({ output }) => tokensOf(output));
  const wording = wordingIn(cases, tokens);
  const plain = tokens.map((each) => marked(each, wording));
  const repeated = echoesIn(
    cases.map(({ input }, at) => ({
      input,
      tokens: tokens[at]!,
      kind: wordsOf(plain[at]!).join(),
    })),
  );
  const bare = tokens.map((each) => marked(each, wording, repeated));
  const isList = isListIn(bare);
  if (!differ(bare)) return { outputs: plain, isList: isListIn(plain), isOfInput: true };
  if (!isList) return { outputs: bare, isList, isOfInput: false };

  const items = new Set(bare.flatMap((output, at) => itemsIn(output).map((n) => tokens[at]![n]!)));
  const outputs = tokens.map((each) => marked(each, wording, repeated, items));
  return { outputs, isList, isOfInput: false };
}

/**
 * The places of the echoes that stand as a list's values do. So the last of a count from 1 to n is an
 * item, and the n of its title is not.
 */
function itemsIn(output: readonly Marked[]): number[] {
  const nameOf = (token?: Marked): string =>
    token?.role === "wording" ? token.key : token ? "#" : "";
  const sidesOf = ({ before, after }: Marked, at: number): string[] => {
    const endsTitle =
      output[at - 1]?.role === "wording" && !before.includes("\n") && after.includes("\n");
    return [
      `${nameOf(output[at - 1])}${before}@`,
      ...(endsTitle ? [] : [`@${after}${nameOf(output[at + 1])}`]),
    ];
  };
  const ofValues = new Set(
    output.flatMap((token, at) => (token.role === "value" ? sidesOf(token, at) : [])),
  );
  return output.flatMap((token, at) =>
    token.role === "echo" && sidesOf(token, at).some((side) => ofValues.has(side)) ? at : [],
  );
}

/** Whether the solution answers some two of the cases differently. */
export function differ(outputs: Answers["outputs"]): boolean {
  const answerOf = (output: readonly Marked[]): string =>
    output.flatMap(({ role, text }) => (role === "echo" ? [] : text)).join();
  return new Set(outputs.map(answerOf)).size > 1;
}

/** The work's output for each case, or `undefined` where it has none, or lacks a value. */
export function matched(
  cases: readonly Answered[],
  { outputs, isOfInput }: Answers,
  given: readonly (string | undefined)[],
): (Marked[] | undefined)[] {
  const tokens = given.map((text) => (text === undefined ? undefined : tokensOf(text)));
  const runs = cases.flatMap(({ input }, at) =>
    tokens[at] ? { input, tokens: tokens[at], kind: wordsOf(outputs[at]!).join() } : [],
  );
  const echoes = isOfInput || runs.length === 0 ? new Set<Token>() : echoesIn(runs);
  return tokens.map((theirs, at) => {
    const ours = outputs[at]!;
    const values = ours.filter((token) => token.role === "value");
    const standsFor: StandsFor = (token, index) =>
      (!echoes.has(token) || !!values[index]!.repeatsInput) &&
      isNear(values[index]!.text, token.text);
    const found = theirs && located(values.length, theirs, standsFor);
    if (!found) return undefined;
    const words = new Set(wordsOf(ours));
    return theirs.map((token): Marked => {
      const index = found.get(token);
      if (index !== undefined) {
        const isOff = !isRoundedRightly(values[index]!.text, token.text);
        return { ...token, role: "value", index, isOff };
      }
      if (echoes.has(token)) return { ...token, role: "echo" };
      return { ...token, role: token.isNumber && !words.has(token.key) ? "extra" : "wording" };
    });
  });
}

export function wordsOf(output: readonly Marked[]): string[] {
  return output.flatMap(({ role, key }) => (role === "wording" ? key : []));
}

/** A word of the input is wording only as many times as every case has it. */
function wordingIn(cases: readonly Answered[], outputs: readonly Token[][]): Set<Token> {
  const counts = outputs.map((tokens) => countsOf(tokens.map(({ key }) => key)));
  const wording = new Set<Token>();
  for (const [at, tokens] of outputs.entries()) {
    const [isWritten, typed] = [writtenIn(cases[at]!), typedIn(cases[at]!)];
    const seen = new Map<string, number>();
    for (const [n, token] of tokens.entries()) {
      if (!isWritten(tokens, n)) continue;
      const times = (seen.get(token.key) ?? 0) + 1;
      seen.set(token.key, times);
      const isInEvery = (): boolean => counts.every((each) => (each.get(token.key) ?? 0) >= times);
      if (token.isNumber || !typed.has(token.key) || isInEvery()) wording.add(token);
    }
  }
  return wording;
}

export function countsOf(keys: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

function marked(
  tokens: readonly Token[],
  wording: ReadonlySet<Token>,
  repeated: ReadonlySet<Token> = new Set(),
  items: ReadonlySet<Token> = new Set(),
): Marked[] {
  let values = 0;
  return tokens.map((token): Marked => {
    if (wording.has(token)) return { ...token, role: "wording" };
    if (repeated.has(token) && !items.has(token)) return { ...token, role: "echo" };
    values += 1;
    return { ...token, role: "value", index: values - 1, repeatsInput: items.has(token) };
  });
}

function isListIn(outputs: Answers["outputs"]): boolean {
  const counts = outputs.map((output) => output.filter(({ role }) => role === "value").length);
  return new Set(counts).size > 1 || counts[0]! >= SHORTEST_LIST;
}

type StandsFor = (token: Token, index: number) => boolean;

/** The token that stands for each of `count` values, with that value's index. */
function located(
  count: number,
  tokens: readonly Token[],
  standsFor: StandsFor,
): Map<Token, number> | undefined {
  const start = latestStart(count, tokens, standsFor);
  if (start === -1 && count > MOST_OUT_OF_ORDER) return undefined;
  const found = new Map<Token, number>();
  let next = Math.max(0, start);
  for (let index = 0; index < count; index++) {
    const isIt = (token: Token): boolean => !found.has(token) && standsFor(token, index);
    while (next < tokens.length && !isIt(tokens[next]!)) next += 1;
    if (next === tokens.length) next = tokens.findIndex(isIt);
    if (next === -1) return undefined;
    found.set(tokens[next]!, index);
  }
  return found;
}

/** The last place from which the values come in order, which is past any title, or else -1. */
function latestStart(count: number, tokens: readonly Token[], standsFor: StandsFor): number {
  let left = count;
  return tokens.findLastIndex((token) => {
    if (left > 0 && standsFor(token, left - 1)) left -= 1;
    return left === 0;
  });
}
