import type { Call } from "./calls.js";

/** Calls that repeat `count` times. The items that they add count up from the first one. */
export interface Run {
  readonly body: readonly Call[];
  readonly count: number;
}

const SHORTEST_FOLDED_RUN = 4;

/** Folds calls into runs, each of which repeats at most `longestBody` calls. */
export function toRuns(calls: readonly Call[], longestBody: number): Run[] {
  const runs: Run[] = [];
  for (let at = 0; at < calls.length;) {
    const run = runAt(calls, at, longestBody);
    runs.push(run);
    at += run.body.length * run.count;
  }
  return runs;
}

function runAt(calls: readonly Call[], start: number, longestBody: number): Run {
  for (let width = 1; width <= longestBody; width++) {
    let end = start + width;
    // The last call is the one that failed, so it always stands alone.
    while (end < calls.length - 1 && follows(calls[end - width]!, calls[end]!)) end++;
    const count = Math.floor((end - start) / width);
    if (count >= SHORTEST_FOLDED_RUN) return { body: calls.slice(start, start + width), count };
  }
  return { body: [calls[start]!], count: 1 };
}

function follows(previous: Call, next: Call): boolean {
  if (previous.action !== next.action || previous.onOther !== next.onOther) return false;
  return (
    next.action !== "add" || (typeof previous.item === "number" && next.item === previous.item + 1)
  );
}
