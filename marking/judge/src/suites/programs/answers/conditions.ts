// What must hold of a case that has every value, for us to be sure that it gives the answers.
import { countsOf, wordsOf, type Marked } from "./roles.js";

/** What a language prints for a value that was never returned or set. */
const LEFTOVERS = new Set(["none", "null", "undefined", "nan"]);
const LONE_MARK = /^[,.;:!]$/;

export interface Pair {
  readonly ours: readonly Marked[];
  readonly theirs: readonly Marked[];
}

export interface Part {
  /** The cases in which the work is not plainly wrong. */
  readonly pairs: readonly Pair[];
  readonly isList: boolean;
  /** The solution's output in every case. */
  readonly outputs: readonly (readonly Marked[])[];
  /** The words that tell the solution's cases apart, and that the work has too. */
  readonly telling: ReadonlySet<string>;
}

/** Each looks over the whole part once, and gives the test of one case. */
type Condition = (part: Part) => (pair: Pair) => boolean;

/** Work that breaks one of these with just the solution's words is wrong. */
export const OF_ANSWERS: readonly Condition[] = [
  valuesInOrder,
  sameLabels,
  noExtraNumber,
  sameTellingWords,
  noOtherWordVaries,
  noLeftover,
  noPicture,
];

/** Work that breaks only these has the answers, laid out in a way that may or may not matter. */
export const OF_LAYOUT: readonly Condition[] = [sameJoins, sameRows, noPadding];

/** Cases of one kind have the same words. A list may have them more times. */
export function kindOf(words: readonly string[], isList: boolean): string {
  return (isList ? [...new Set(words)].sort() : words).join();
}

/** The words that some output has more times than another. */
export function varyingWords(outputs: readonly (readonly Marked[])[]): Set<string> {
  const counts = outputs.map((output) => countsOf(wordsOf(output)));
  const words = [...new Set(counts.flatMap((each) => [...each.keys()]))];
  return new Set(words.filter((word) => new Set(counts.map((each) => each.get(word))).size > 1));
}

function valuesInOrder(): (pair: Pair) => boolean {
  return ({ theirs }) =>
    theirs
      .filter((token) => token.role === "value")
      .every(({ index, isOff }, at) => index === at && !isOff);
}

/** A word that each output has once has as many values before it in both. */
function sameLabels(): (pair: Pair) => boolean {
  return ({ ours, theirs }) => {
    const [one, other] = [countsOf(wordsOf(ours)), countsOf(wordsOf(theirs))];
    const isLabel = (word: string): boolean => one.get(word) === 1 && other.get(word) === 1;
    const placesIn = (output: readonly Marked[]): string =>
      stretchesOf(output)
        .map((stretch) => wordsOf(stretch).filter(isLabel).sort().join())
        .join("\n");
    return stretchesOf(ours).length <= 2 || placesIn(ours) === placesIn(theirs);
  };
}

/** A number of the work's own is the same in every case, and could not be taken for an item. */
function noExtraNumber({ pairs, isList }: Part): (pair: Pair) => boolean {
  const extrasOf = ({ theirs }: Pair): string[] =>
    theirs.flatMap(({ role, key }) => (role === "extra" ? key : []));
  const all = pairs.map((pair) => new Set(extrasOf(pair)));
  return ({ theirs }) =>
    theirs.every(
      ({ role, key, after }, at) =>
        role !== "extra" ||
        (!isList &&
          all.every((extras) => extras.has(key)) &&
          theirs[at - 1]?.role !== "value" &&
          (theirs[at + 1]?.role !== "value" || /[:=]/.test(after))),
    );
}

/** They stand where the solution has them, and are enough to tell this case from any other kind. */
function sameTellingWords({ outputs, isList, telling }: Part): (pair: Pair) => boolean {
  const frameOf = (output: readonly Marked[]): string =>
    stretchesOf(output)
      .map((stretch) =>
        wordsOf(stretch)
          .filter((word) => telling.has(word))
          .join(),
      )
      .join("\n");
  const signOf = (output: readonly Marked[]): string =>
    kindOf(
      wordsOf(output).filter((word) => telling.has(word)),
      isList,
    );
  const ambiguous = varyingBy(outputs, signOf, (output) => kindOf(wordsOf(output), isList));
  return ({ ours, theirs }) => frameOf(ours) === frameOf(theirs) && !ambiguous.has(signOf(ours));
}

/** Where the solution says one thing, so does the work. */
function noOtherWordVaries(part: Part): (pair: Pair) => boolean {
  return steadyInKind(part, ({ theirs }) => kindOf(wordsOf(theirs), part.isList));
}

function noLeftover(): (pair: Pair) => boolean {
  return ({ ours, theirs }) => {
    const known = new Set(wordsOf(ours));
    return wordsOf(theirs).every((word) => !LEFTOVERS.has(word) || known.has(word));
  };
}

/** Neither program's symbols vary, but for the marks between the items of a list. */
function noPicture(part: Part): (pair: Pair) => boolean {
  const symbolsOf = (output: readonly Marked[]): string => {
    const gaps = gapsOf(output);
    if (!part.isList) return gaps.map((gap) => gap.replace(/\s/g, "")).join(" ");
    const runs = gaps
      .flatMap((gap) => gap.split(/\s+/))
      .filter((run) => run && !LONE_MARK.test(run));
    return kindOf(runs, true);
  };
  return steadyInKind(part, ({ ours, theirs }) => `${symbolsOf(ours)}\n${symbolsOf(theirs)}`);
}

/** Worked-out text keeps what joins its words, unless the work has a word of its own there. */
function sameJoins(): (pair: Pair) => boolean {
  return ({ ours, theirs }) => {
    const [one, other] = [joinsOf(ours), joinsOf(theirs)];
    const values = ours.filter(({ role }) => role === "value");
    return values.every((value, at) => {
      const isText = !value.isNumber && values[at - 1]?.isNumber === false;
      if (one[at] === undefined || other[at] === undefined) return true;
      return one[at] === other[at] || (!isText && one[at] !== "");
    });
  };
}

/** Where the solution parts two pairs of a list's items alike, so does the work, and only there. */
function sameRows({ isList }: Part): (pair: Pair) => boolean {
  const patternOf = (output: readonly Marked[]): string => {
    const partings = stretchesOf(output)
      .slice(1, -1)
      .map((stretch) =>
        stretch.map(({ before, role, key }) => before + (role === "wording" ? key : "")),
      )
      .map((texts) => texts.join("").replace(/ /g, "").replace(/\n+/g, "\n"));
    const numbers = new Map([...new Set(partings)].map((text, number) => [text, number]));
    return partings.map((text) => numbers.get(text)).join();
  };
  return ({ ours, theirs }) => !isList || patternOf(ours) === patternOf(theirs);
}

/** Spaces that the solution works out, as it does to centre a line, may be part of the answer. */
function noPadding(part: Part): (pair: Pair) => boolean {
  return steadyInKind(part, ({ ours }) => {
    const gaps = gapsOf(ours);
    const indents = `\n${gaps.join("#")}`.match(/(?<=\n) +(?=\S)/g) ?? [];
    return part.isList ? kindOf(indents, true) : gaps.join("#");
  });
}

/** Holds of the cases of each kind of the solution's over which `featureOf` does not vary. */
function steadyInKind(
  { pairs, isList }: Part,
  featureOf: (pair: Pair) => string,
): (pair: Pair) => boolean {
  const solutionsKind = ({ ours }: Pair): string => kindOf(wordsOf(ours), isList);
  const unsteady = varyingBy(pairs, solutionsKind, featureOf);
  return (pair) => !unsteady.has(solutionsKind(pair));
}

/** The groups of `items` within which a feature varies. */
function varyingBy<T>(
  items: readonly T[],
  groupOf: (item: T) => string,
  featureOf: (item: T) => string,
): Set<string> {
  const described = items.map((item) => [groupOf(item), featureOf(item)] as const);
  const last = new Map(described);
  return new Set(
    described.flatMap(([group, feature]) => (last.get(group) === feature ? [] : group)),
  );
}

/** An output, cut after each value. */
function stretchesOf(output: readonly Marked[]): Marked[][] {
  const stretches: Marked[][] = [[]];
  for (const token of output) {
    stretches.at(-1)!.push(token);
    if (token.role === "value") stretches.push([]);
  }
  return stretches;
}

/** For each value, the gap between it and the last one, if nothing else stands between them. */
function joinsOf(output: readonly Marked[]): (string | undefined)[] {
  return stretchesOf(output).map(([first, second], at) =>
    at > 0 && !second ? first?.before : undefined,
  );
}

/** Those inside an echo are the input's, and are left out. */
function gapsOf(output: readonly Marked[]): string[] {
  const isInEcho = (at: number): boolean =>
    output[at]!.role === "echo" && output[at - 1]?.role === "echo";
  return [
    ...output.flatMap(({ before }, at) => (isInEcho(at) ? [] : before)),
    output.at(-1)?.after ?? "",
  ];
}
