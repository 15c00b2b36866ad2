// Decides which check each deviation is charged to, so that a slip costs one check and no more.
import type { Deviation } from "./referee.js";
import type { Trial } from "./trials.js";

/** A deviation, and the trial that shows it. */
export interface Charge {
  readonly trial: Trial;
  readonly deviation: Deviation;
}

/** A charge, a reason to review, or nothing for a check that passed. */
export type Finding = Charge | string | undefined;

/** What one container's trials say of one of its checks. */
export function findingOn(check: string, trials: readonly Trial[]): Finding {
  const own = trials.filter(({ script }) => script.law === check);
  if (own.length > 0) {
    const counted = own.filter(
      ({ script: { unlessFailed } }) => !unlessFailed || !findingOn(unlessFailed, trials),
    );
    return firstFault(counted);
  }

  // The rest are about what all the calls did or did not do, which counts only if some worked.
  const sound = trials.filter(({ fault, doubt }) => !fault && !doubt);
  if (sound.length === 0) return firstFault(trials);
  return simplest(
    sound.flatMap((trial) => {
      const deviation = trial.slips.find((slip) => slip.check === check);
      return deviation ? [{ trial, deviation }] : [];
    }),
  );
}

function firstFault(trials: readonly Trial[]): Finding {
  const charges = trials.flatMap((trial) =>
    trial.fault ? [{ trial, deviation: trial.fault }] : [],
  );
  return simplest(charges) ?? trials.find(({ doubt }) => doubt)?.doubt;
}

function simplest(charges: readonly Charge[]): Charge | undefined {
  return charges.toSorted((a, b) => a.deviation.at - b.deviation.at)[0];
}
