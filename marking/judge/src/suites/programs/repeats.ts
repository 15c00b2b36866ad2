// A run that shared a process with others counts only if a process of its own bears it out.
import { BARE, PROMPTED, textOf, withoutCodes } from "./terminal.js";
import type { Ran } from "./work.js";

/** Runs some cases, each in a new process if `isAlone`. It may leave out those that need no run. */
export type Runner<C> = (cases: readonly C[], isAlone: boolean) => Promise<Map<C, Ran>>;

/** Whether each of the `sample` that shared a process does the same in one of its own. */
export async function isBorneOut<C>(
  runs: ReadonlyMap<C, Ran>,
  sample: readonly C[],
  run: Runner<C>,
): Promise<boolean> {
  for (const each of sample.filter((one) => runs.get(one)!.wasShared)) {
    const again = (await run([each], true)).get(each)!;
    if (effectOf(again) !== effectOf(runs.get(each)!)) return false;
  }
  return true;
}

function effectOf(ran: Ran): string {
  if (ran.kind !== "ran") return ran.kind === "ended" ? ran.end.cause : ran.outcome.status;
  const { pieces, files, deleted, unreadLines, crash } = ran;
  const texts = [BARE, PROMPTED].map((kinds) => withoutCodes(textOf(pieces, kinds)));
  return JSON.stringify([
    texts,
    Object.entries(files).sort(),
    deleted?.toSorted(),
    unreadLines,
    crash,
  ]);
}
