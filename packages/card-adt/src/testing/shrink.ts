import { isRead, numbered, type Call } from "./calls.js";

/** Shrinking takes quadratic time, so a longer failure only loses its reads. */
const LONGEST_SHRUNK = 300;

/** Calls that end with the one that went wrong. */
interface Failing {
  readonly calls: readonly Call<string>[];
}

/**
 * Drops every call that a failure does not need. It yields other calls to try, and is given the
 * failure of the first that fail, if any do. So they may be tried at once, or in another process.
 */
export function* shrink<F extends Failing>(
  failure: F,
): Generator<Iterable<F["calls"]>, F, F | undefined> {
  const last = failure.calls.length - 1;
  let best =
    (yield [failure.calls.filter((call, index) => index === last || !isRead(call))]) ?? failure;
  if (best.calls.length > LONGEST_SHRUNK) return best;

  for (let shorter: F | undefined = best; shorter; shorter = yield withFewer(best.calls))
    best = shorter;
  return (yield [numbered(best.calls)]) ?? best;
}

/** The calls less some that stand together, most first. An add is often needed only by the removal after it. */
function* withFewer<C>(calls: readonly C[]): Generator<C[]> {
  for (let width = 2 ** Math.floor(Math.log2(calls.length)); width >= 1; width /= 2) {
    for (let at = calls.length - 1 - width; at >= 0; at -= Math.ceil(width / 2))
      yield [...calls.slice(0, at), ...calls.slice(at + width)];
  }
}
