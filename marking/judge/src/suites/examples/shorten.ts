// Finds the fewest examples that, run alone and afresh, show each failure.
import { isInconclusive } from "../../model/limits.js";
import type { Example } from "./doctest-file.js";
import type { Examiner, Failure } from "./examiner.js";
import type { Interpreter } from "./interpreter.js";
import type { Key } from "./key.js";
import { isSameAnswer } from "./referee.js";
import type { Reach } from "./shortcuts.js";
import { Transcript } from "./transcript.js";

/** Any shortcut of this many examples is tried. Longer ones share a budget, to keep the time linear. */
const [SHORT, BUDGET] = [10, 1000];

/** The examples to show before each failure. With no `solution`, nothing confirms a bare shortcut. */
export async function shortestWays(
  failures: readonly Failure[],
  examiner: Examiner,
  key: Key,
  solution: Interpreter | undefined,
): Promise<(failure: Failure) => readonly Example[]> {
  const ways = new Map<Failure, readonly Example[]>();
  // Each confirmation of a hang costs a process, and only one hang is likely to be shown.
  const hang = failures.find(
    ({ answer }) => answer.kind === "ended" && !isInconclusive(answer.end),
  );
  const worthIt = failures.filter((failure) => failure === hang || hasSteps(failure));
  let budget = BUDGET;

  function shortcutOf({ script, example, transcript }: Failure, reach: Reach): Example[][] {
    const way = key.shortcutsOf(script).to(example, reach);
    const isShorter = way.length < script.examples.indexOf(example);
    if (!isShorter || (way.length > SHORT && way.length > budget)) return [];
    if (way.length > SHORT) budget -= way.length;
    return transcript.survivors(way).length === way.length ? [[...way, example]] : [];
  }

  for (const reach of solution ? (["bare", "full"] as const) : (["full"] as const)) {
    const candidates = worthIt
      .filter((failure) => !ways.has(failure))
      .flatMap((failure) => shortcutOf(failure, reach).map((examples) => ({ failure, examples })));
    const sound = await (solution &&
      key.areSound(
        solution,
        candidates.map(({ examples }) => examples),
      ));
    const trials = candidates
      .filter((_, at) => sound?.[at] ?? true)
      .map((each) => ({ ...each, again: examiner.transcript(each.failure.part, each.examples) }));
    const quick = trials.filter(({ failure }) => failure !== hang);
    if (quick[0])
      await Transcript.runAhead(
        quick.map(({ again }) => again),
        key.limitOf(quick[0].failure.example),
      );
    for (const { failure, examples, again } of trials)
      if (isSameAnswer(await again.answerTo(failure.example), failure.answer))
        ways.set(failure, examples.slice(0, -1));
  }

  return (failure) => {
    const { script, example, transcript } = failure;
    const all = (): readonly Example[] =>
      script.examples.slice(0, script.examples.indexOf(example));
    return ways.get(failure) ?? transcript.survivors(all());
  };
}

function hasSteps({ answer }: Failure): boolean {
  if (answer.kind !== "raised") return answer.kind === "returned";
  return !answer.unusable && answer.outcome.status === "failed";
}
