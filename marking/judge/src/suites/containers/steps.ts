import type { Step } from "../../model/outcome/outcome.js";
import { isLook, type Call } from "./calls.js";
import type { Container } from "./container.js";
import type { Dialect } from "./dialect.js";

const LONGEST_PERIOD = 4;
const FEWEST_FOLDED = 4;

interface Written {
  readonly action: string;
  readonly text: string;
}

/** Calls as the student would write them, with long runs folded into a line. */
export function stepsOf(container: Container, calls: readonly Call[], dialect: Dialect): Step[] {
  const steps = calls
    .filter((each) => !isLook(each))
    .map((each): Written => ({
      action: `${each.action} ${each.onOther}`,
      text: dialect.callText(container, each),
    }));

  // The last call is the one that went wrong, so it always stands alone.
  const lines: Step[] = [];
  const before = steps.slice(0, -1);
  for (let at = 0; at < before.length;) {
    const { period, times } = longestRun(before, at);
    lines.push(...before.slice(at, at + period).map(({ text }) => text));
    const run = before.slice(at, at + period * times);
    if (times > 1) {
      const lastAdd = run.findLast(({ action }) => action.startsWith("add"));
      lines.push({ kind: "repeated", period, times: times - 1, lastAdd: lastAdd?.text });
    }
    at += run.length;
  }
  return [...lines, ...steps.slice(-1).map(({ text }) => text)];
}

/** The group of calls at `start` that repeats for longest, or one call if none is worth folding. */
function longestRun(steps: readonly Written[], start: number): { period: number; times: number } {
  let best = { period: 1, times: 1 };
  for (let period = 1; period <= LONGEST_PERIOD; period++) {
    let end = start + period;
    while (end < steps.length && steps[end]!.action === steps[end - period]!.action) end++;
    const times = Math.floor((end - start) / period);
    if (times >= FEWEST_FOLDED && times * period > best.times * best.period)
      best = { period, times };
  }
  return best;
}
