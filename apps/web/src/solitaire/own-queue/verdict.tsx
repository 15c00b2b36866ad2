import { LONGEST_LAP } from "@tapete/card-adt/storage";
import type { FailedCheck } from "@tapete/card-adt/testing";
import type { ReactNode } from "react";
import type { RingResult } from "./ring-check.js";
import { QUEUE_CHECKS, type Trial } from "./trial.js";

type Evidence = Pick<FailedCheck, "code" | "expected" | "actual">;

const NOT_A_RING = "It is a queue, but not a ring.";
const UNTOLD = "It is a queue, but the page cannot tell whether it is a ring.";
const SHAPES: Record<RingResult["kind"], string> = {
  ring: "It is a ring.",
  usesNodes: "It is a chain of nodes.",
  arrayUnseen: UNTOLD,
  reuseUnseen: UNTOLD,
  arrayGrew: NOT_A_RING,
  itemMoved: NOT_A_RING,
};
const HOW_TO_SHOW: Partial<Record<RingResult["kind"], string>> = {
  arrayUnseen: "Keep its items in an array in a public field, not in a #private one or a closure.",
  reuseUnseen: `The page goes round at most ${LONGEST_LAP} slots. Size the array from capacity.`,
};

export function hasFaults({ fault, results, ring, recording }: Trial): boolean {
  return (
    results.some(({ status }) => status === "failed") ||
    (fault ?? recording?.fault ?? evidenceOf(ring) ?? (ring && HOW_TO_SHOW[ring.kind])) !==
      undefined
  );
}

/** How far the trial has got, or how it went, in a line. */
export function Summary({ isRunning, results, ring }: Trial): ReactNode {
  const total = QUEUE_CHECKS.length;
  if (isRunning) return `Running check ${Math.min(results.length + 1, total)} of ${total}…`;
  if (results.length < total) return <strong className="fault">The checks did not finish.</strong>;
  if (ring && (evidenceOf(ring) ?? HOW_TO_SHOW[ring.kind]))
    return <strong className="fault">{SHAPES[ring.kind]}</strong>;
  const passed = results.filter(({ status }) => status === "passed").length;
  return (
    <>
      <strong>{`${passed} of ${total} checks passed.`}</strong> {ring && SHAPES[ring.kind]}
    </>
  );
}

/** What there is to mend. It stays on show while the code is being edited. */
export function Faults({ results, ring, recording, fault }: Trial): ReactNode {
  const failures = results.filter((result) => result.status === "failed");
  const [shortest] = failures.toSorted((a, b) => a.steps.length - b.steps.length);
  const notRing = evidenceOf(ring);
  const queue = recording?.frames[0]?.queue;
  return (
    <>
      {fault && <p className="fault">{fault}</p>}
      {shortest && (
        <Calls {...shortest}>
          The fewest calls that go wrong, from <code>{shortest.id}</code> ({shortest.title}):
        </Calls>
      )}
      {shortest && <p>These failed: {failures.map(({ id }) => id).join(", ")}.</p>}
      {notRing && (
        <Calls {...notRing}>
          Its answers are right, but a lab that asks for a ring fails it on{" "}
          <code>queue.circular</code>:
        </Calls>
      )}
      {ring && ring.kind in HOW_TO_SHOW && <p>{HOW_TO_SHOW[ring.kind]}</p>}
      {recording?.fault !== undefined && (
        <p className="fault">
          The game stops at step {Math.max(0, recording.frames.length - 1)}. {recording.fault}
        </p>
      )}
      {queue && "inOrder" in queue && (
        <p className="quiet">
          Its storage is hidden, or is neither a small ring nor a chain, so the table shows its
          cards in order.
        </p>
      )}
    </>
  );
}

function Calls({
  code,
  expected,
  actual,
  children,
}: Evidence & { children: ReactNode }): ReactNode {
  return (
    <>
      <p>{children}</p>
      <pre>
        {`${code}\n// expected: ${expected}\n`}
        <span className="fault">{`// got:      ${actual}`}</span>
      </pre>
    </>
  );
}

/** Only an array can be at fault, since a chain is a good queue of another kind. */
function evidenceOf(ring: RingResult | undefined): Evidence | undefined {
  if (ring?.kind === "arrayGrew") {
    const actual = `the array grew from ${ring.from} slots to ${ring.to}, and goes on growing`;
    return { code: ring.code, expected: "the slot after the last one to be the first", actual };
  }
  if (ring?.kind === "itemMoved") {
    const actual = `${ring.item} moved from slot ${ring.from} to slot ${ring.to}`;
    return { code: ring.code, expected: "every other item to stay in its slot", actual };
  }
  return undefined;
}
