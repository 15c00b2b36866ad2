import type { FailedCheck } from "@tapete/card-adt/testing";
import { useState, type ReactNode } from "react";
import { readStored, store } from "../../stored.js";
import EXAMPLE from "./example.js?raw";
import type { Trial } from "./trial.js";

interface Props {
  readonly trial: Trial;
  readonly onRun: (source: string) => void;
}

/** Where a queue is pasted, and what the kit says of it. */
export function Editor({ trial, onRun }: Props): ReactNode {
  const [draft, setDraft] = useState(() => readStored("queue") || EXAMPLE);
  function edit(text: string): void {
    setDraft(text);
    store("queue", text);
  }

  return (
    <>
      <label className="quiet" htmlFor="source">
        JavaScript that exports <code>createQueue(capacity)</code>. A queue has <code>isEmpty</code>
        ; <code>enqueue</code>, which returns whether there was room; and <code>dequeue</code> and{" "}
        <code>peek</code>, which return the first item, or <code>undefined</code>.
      </label>
      <textarea
        id="source"
        rows={12}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        value={draft}
        onChange={({ target }) => edit(target.value)}
      />
      <button className="primary" onClick={() => onRun(draft)}>
        Check and play
      </button>
      <div className="verdict" aria-live="polite">
        {!trial.isRunning && <Verdict {...trial} />}
      </div>
    </>
  );
}

function Verdict({ results, recording, fault }: Trial): ReactNode {
  const failures = results.filter((result) => result.status === "failed");
  const [shortest] = failures.toSorted((a, b) => a.steps.length - b.steps.length);
  const queue = recording?.frames[0]?.queue;
  return (
    <>
      {fault && <p className="fault">{fault}</p>}
      {results.length > 0 && (
        <p>
          <strong>
            {results.length - failures.length} of {results.length} checks passed.
          </strong>{" "}
          {shortest && `These failed: ${failures.map(({ id }) => id).join(", ")}.`}
        </p>
      )}
      {shortest && <Failure {...shortest} />}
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

function Failure({ id, title, code, expected, actual }: FailedCheck): ReactNode {
  return (
    <>
      <p>
        The fewest calls that go wrong, from <code>{id}</code> ({title}):
      </p>
      <pre>
        {`${code}\n// expected: ${expected}\n`}
        <span className="fault">{`// got:      ${actual}`}</span>
      </pre>
    </>
  );
}
