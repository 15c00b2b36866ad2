// Decides which check each deviation is charged to, so that a slip costs one check and no more.
import type { Doubt } from "../../outcome/doubt.js";
import type { Deviation, Slip } from "./referee.js";
import type { Trial } from "./trials.js";

/** A deviation, and the trial that shows it. */
export interface Charge {
  readonly trial: Trial;
  readonly deviation: Deviation;
}

/** A charge, a reason to review, or nothing for a check that passed. */
export type Finding = Charge | Doubt | undefined;

/** The check whose scripts make the most ordinary use of a container. */
const ORDINARY = "order";
const READS = ["peek", "isEmpty"];

/** What one container's trials say of each of its checks. */
export function findingsOf(trials: readonly Trial[]): (check: string) => Finding {
  const findings = new Map<string, Finding>();
  const sound = trials.filter(({ fault, doubt }) => !fault && !doubt);
  const ordinary = sound.filter(({ script }) => script.law === ORDINARY);

  function findingOn(check: string): Finding {
    if (!findings.has(check)) findings.set(check, find(check));
    return findings.get(check);
  }

  function isCounted({ script: { unlessFailed } }: Trial): boolean {
    return !unlessFailed || !findingOn(unlessFailed);
  }

  function find(check: string): Finding {
    const own = trials.filter(({ script }) => script.law === check);
    if (own.length > 0) {
      const counted = own.filter(isCounted);
      // A read that is right in ordinary use, and wrong here, shows this check's fault.
      const isTelling = (slip: Slip): boolean =>
        READS.includes(slip.check) && !findingOn(slip.check);
      return (
        firstFault(counted) ?? (check === ORDINARY ? undefined : firstSlip(counted, isTelling))
      );
    }

    // The rest are about what the calls did or did not do, which counts only if some worked.
    if (ordinary.length === 0) return firstFault(trials);
    if (READS.includes(check)) return firstSlip(ordinary, (slip) => slip.check === check);
    const unexplained = sound
      .filter(isCounted)
      .filter(({ script }) => script.law === ORDINARY || !findingOn(script.law));
    return firstSlip(unexplained, ({ check: charged, at }, { script }) => {
      const isFaultyPeek = script.calls[at]!.action === "peek" && findingOn("peek");
      return charged === check && !isFaultyPeek;
    });
  }

  return findingOn;
}

function firstFault(trials: readonly Trial[]): Finding {
  return simplest(trials, ({ fault }) => fault) ?? trials.find(({ doubt }) => doubt)?.doubt;
}

function firstSlip(
  trials: readonly Trial[],
  counts: (slip: Slip, trial: Trial) => boolean,
): Finding {
  return simplest(trials, (trial) => trial.slips.find((slip) => counts(slip, trial)));
}

function simplest(
  trials: readonly Trial[],
  deviationIn: (trial: Trial) => Deviation | undefined,
): Charge | undefined {
  const charges = trials.flatMap((trial) => {
    const deviation = deviationIn(trial);
    return deviation ? [{ trial, deviation }] : [];
  });
  return charges.sort((a, b) => a.deviation.at - b.deviation.at)[0];
}
