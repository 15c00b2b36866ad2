// Decides which check each wrong answer is charged to, so that a slip costs one check and no more.
import type { ContainerCheck } from "../../model/outcome/containers.js";
import type { Outcome } from "../../model/outcome/outcome.js";
import type { WrongAnswer } from "./referee.js";
import type { Run } from "./runs.js";

/** A check that failed, before its fault has been cut short and drawn. */
export interface Blamed {
  readonly status: "failed";
  readonly run: Run;
  readonly wrong: WrongAnswer;
}

/** Nothing, for a check that passed. */
type Blame = Blamed | Extract<Outcome, { status: "review" }> | undefined;

/** The check whose scripts make the most ordinary use of a container. */
const ORDINARY = "order";

/** What one container's runs say against each of its checks. */
export function blameOf(runs: readonly Run[]): (check: ContainerCheck) => Blame {
  const known = new Map<ContainerCheck, Blame>();
  const sound = runs.filter(({ fault, doubt }) => !fault && !doubt);
  const ordinary = sound.filter(({ script }) => script.check === ORDINARY);

  function blameOn(check: ContainerCheck): Blame {
    if (!known.has(check)) known.set(check, find(check));
    return known.get(check);
  }

  function isCounted({ script: { leansOn } }: Run): boolean {
    return !leansOn || !blameOn(leansOn);
  }

  function find(check: ContainerCheck): Blame {
    const own = runs.filter(({ script }) => script.check === check);
    if (own.length > 0) {
      const counted = own.filter(isCounted);
      // A read that is right in ordinary use, and wrong here, shows this check's fault.
      const isTelling = ({ slip }: WrongAnswer): boolean => isRead(slip) && !blameOn(slip);
      return (
        firstFault(counted) ?? (check === ORDINARY ? undefined : firstSlip(counted, isTelling))
      );
    }

    // The rest are about what the calls did or did not do, which counts only if some worked.
    if (ordinary.length === 0) return firstFault(runs);
    if (isRead(check)) return firstSlip(ordinary, ({ slip }) => slip === check);
    const unexplained = sound
      .filter(isCounted)
      .filter(({ script }) => script.check === ORDINARY || !blameOn(script.check));
    return firstSlip(unexplained, ({ slip, at }, { script }) => {
      const isFaultyPeek = script.calls[at]!.action === "peek" && blameOn("peek");
      return slip === check && !isFaultyPeek;
    });
  }

  return blameOn;
}

function isRead(check: ContainerCheck | undefined): check is "peek" | "isEmpty" {
  return check === "peek" || check === "isEmpty";
}

function firstFault(runs: readonly Run[]): Blame {
  const doubt = runs.find((run) => run.doubt)?.doubt;
  return earliest(runs, ({ fault }) => fault) ?? (doubt && { status: "review", doubt });
}

function firstSlip(runs: readonly Run[], counts: (slip: WrongAnswer, run: Run) => boolean): Blame {
  return earliest(runs, (run) => run.slips.find((slip) => counts(slip, run)));
}

function earliest(
  runs: readonly Run[],
  wrongIn: (run: Run) => WrongAnswer | undefined,
): Blamed | undefined {
  const all = runs.flatMap((run): Blamed[] => {
    const wrong = wrongIn(run);
    return wrong ? [{ status: "failed", run, wrong }] : [];
  });
  return all.sort((a, b) => a.wrong.at - b.wrong.at)[0];
}
