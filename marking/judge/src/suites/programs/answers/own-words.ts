// Judges whether a program gives the solution's answers in words of its own.
//
// One output cannot show that, so it is judged over all the cases of a part: the work must print each
// value, and its words must vary where the solution's do. When in doubt, a case only may do so.
import { kindOf, OF_ANSWERS, OF_LAYOUT, varyingWords, type Pair, type Part } from "./conditions.js";
import { answersOf, countsOf, differ, matched, wordsOf, type Marked } from "./roles.js";
import type { Answered } from "./wording.js";

export type OwnWords = "gives" | "may" | "wrong";

/** Other ways to read a number. One of them can leave a case in doubt, but cannot pass it. */
const READINGS: readonly ((text: string) => string)[] = [
  // 1.234,50 is 1234.50.
  (text) => text.replace(/(?<=\d)\.(?=\d{3}\b)/g, "").replace(/(?<=\d),(?=\d)/g, "."),
  // 1,234.50 is too.
  (text) => text.replace(/(?<=\d),(?=\d{3}\b)/g, ""),
  // 1,2,3 is three numbers, and 01:05 is two.
  (text) => text.replace(/(?<=\d)[,:/](?=\d)/g, " "),
];

/** What the work printed in each case. It is `undefined` where the run did not come to its end. */
type Outputs = readonly (string | undefined)[];

/** The cases of one part, as its solution answers them. */
export class AnswerKey {
  readonly #answers;

  constructor(private readonly cases: readonly Answered[]) {
    this.#answers = answersOf(cases);
  }

  /** Whether its cases can tell own words from wrong ones. */
  get canTell(): boolean {
    return differ(this.#answers.outputs);
  }

  /** What is taken for the answer of a case: its values, and the words that tell it from the others. */
  answerOf(at: number): string[] {
    const { outputs } = this.#answers;
    const telling = varyingWords(outputs);
    const isAnswer = ({ role, key }: Marked): boolean =>
      role === "value" || (role === "wording" && telling.has(key));
    return outputs[at]!.filter(isAnswer).map(({ text }) => text);
  }

  judge(given: Outputs): OwnWords[] {
    let verdicts = this.#judgeAsWritten(given);
    for (const read of READINGS) {
      if (verdicts.every((verdict, at) => verdict !== "wrong" || given[at] === undefined)) break;
      const cases = this.cases.map((each) => ({ ...each, output: read(each.output) }));
      const theirs = given.map((text) => text && read(text));
      const isSameKey = cases.every(({ output }, at) => output === this.cases[at]!.output);
      if (isSameKey && theirs.every((text, at) => text === given[at])) continue;
      const key = isSameKey ? this : new AnswerKey(cases);
      verdicts = orInDoubt(verdicts, key.#judgeAsWritten(theirs));
    }
    return verdicts;
  }

  #judgeAsWritten(given: Outputs): OwnWords[] {
    const { outputs, isList } = this.#answers;
    const paired = matched(this.cases, this.#answers, given).map(
      (theirs, at): Pair | undefined => theirs && { ours: outputs[at]!, theirs },
    );
    const withValues = paired.filter((pair) => pair !== undefined);
    const pairs = withValues
      .filter(tellingApart(withValues, isList))
      .filter((pair) => !isSilent(pair));
    const varying = varyingWords(outputs);
    const telling = new Set(
      pairs.flatMap(({ theirs }) => wordsOf(theirs)).filter((word) => varying.has(word)),
    );
    const part: Part = { pairs, isList, outputs, telling };

    const hasOwnWords = pairs.some((pair) => isReworded(pair, varying));
    const [answers, layout] = [OF_ANSWERS, OF_LAYOUT].map((all) => all.map((each) => each(part)));
    const canBeSure = this.canTell && pairs.length > 1;
    return paired.map((pair) => {
      if (!pair || !pairs.includes(pair)) return "wrong";
      if (!canBeSure || !answers!.every((holds) => holds(pair)))
        return hasOwnWords ? "may" : "wrong";
      return layout!.every((holds) => holds(pair)) ? "gives" : "may";
    });
  }
}

/** A case that is wrong by one reading is left in doubt if it is not by another. */
export function orInDoubt(verdicts: readonly OwnWords[], others: readonly OwnWords[]): OwnWords[] {
  return verdicts.map((verdict, at) =>
    verdict === "wrong" && others[at] !== "wrong" ? "may" : verdict,
  );
}

/** Whether its words are other than the solution's, leaving out those that make an answer. */
function isReworded({ ours, theirs }: Pair, varying: ReadonlySet<string>): boolean {
  const inTurn = (output: readonly Marked[]): string =>
    [...new Set(wordsOf(output))].filter((word) => !varying.has(word)).join();
  return inTurn(ours) !== inTurn(theirs);
}

function isSilent({ ours, theirs }: Pair): boolean {
  return theirs.length === 0 && ours.length > 0;
}

/**
 * Cases in which the solution's wording differs must get different words from the work. Of those
 * that get the same words, only the commonest kind holds, and none does if nothing else tells them apart.
 */
function tellingApart(pairs: readonly Pair[], isList: boolean): (pair: Pair) => boolean {
  const kindIn = (output: readonly Marked[]): string => kindOf(wordsOf(output), isList);
  const kinds = new Map(
    pairs.map((pair) => [pair, { ours: kindIn(pair.ours), theirs: kindIn(pair.theirs) }]),
  );
  const all = [...kinds.values()];
  const isConstant =
    all.every(({ theirs }) => theirs === all[0]!.theirs) &&
    pairs.every(({ ours }) => ours.every(({ role }) => role !== "value"));
  return (pair) => {
    const { ours, theirs } = kinds.get(pair)!;
    const rivals = countsOf(all.flatMap((each) => (each.theirs === theirs ? each.ours : [])));
    const own = rivals.get(ours)!;
    return [...rivals].every(([kind, count]) => kind === ours || (count < own && !isConstant));
  };
}
