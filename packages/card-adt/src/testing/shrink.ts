import { isRead, numbered, type Call } from "./calls.js";
import type { Failure } from "./referee.js";

/** Shrinking takes quadratic time, so a longer failure only loses its reads. */
const LONGEST_SHRUNK = 300;

/** Drops every call that a failure does not need. `retry` runs other calls at the same capacity. */
export function shrink(
  failure: Failure,
  retry: (calls: readonly Call[]) => Failure | undefined,
): Failure {
  const last = failure.calls.length - 1;
  let best =
    retry(failure.calls.filter((call, index) => index === last || !isRead(call))) ?? failure;

  if (best.calls.length > LONGEST_SHRUNK) return best;

  for (let before = Infinity; best.calls.length < before;) {
    before = best.calls.length;
    // Two at a time as well, since an add is often needed only by the removal after it.
    for (const width of [2, 1]) {
      for (let at = best.calls.length - 1 - width; at >= 0; at--) {
        const fewer = best.calls.filter((_, index) => index < at || index >= at + width);
        if (fewer.length < best.calls.length) best = retry(fewer) ?? best;
      }
    }
  }
  return retry(numbered(best.calls)) ?? best;
}
