import { useEffect, useRef, type ReactNode } from "react";
import { useAside } from "../../aside.js";
import { showStage } from "../../show-stage.js";
import EXAMPLE from "./example.js?raw";
import type { OwnQueue } from "./own-queue.js";
import { Faults, hasFaults, Summary } from "./verdict.js";

interface Props {
  readonly queue: OwnQueue;
  readonly onPlay: () => void;
}

/** Where a queue is pasted, and what the kit says of it. */
export function Editor({ queue, onPlay }: Props): ReactNode {
  const { source, trial, isCurrent, edit, check } = queue;
  const [aside, setAside] = useAside("queue");
  const [last, ...earlier] = aside;
  const own = source === EXAMPLE || source.trim() === "" ? [] : [source];
  const verdict = useRef<HTMLDivElement>(null);
  // A new seed ends a trial too, and the page must not move under whoever is typing it.
  const isAwaited = useRef(false);

  useEffect(() => {
    if (!isAwaited.current || trial?.isRunning) return;
    isAwaited.current = false;
    if (!trial || !isCurrent) return;
    if (hasFaults(trial)) verdict.current?.scrollIntoView({ block: "nearest" });
    else showStage();
  }, [trial, isCurrent]);

  function checkAndPlay(): void {
    isAwaited.current = true;
    check();
    onPlay();
    // While the button has the focus, Space would press it again, and not pause the game.
    verdict.current?.focus({ preventScroll: true });
  }
  function swapFor(other: string, others: readonly string[]): void {
    setAside(others);
    edit(other);
  }

  return (
    <>
      <label className="quiet" htmlFor="source">
        TypeScript or JavaScript that exports <code>createQueue(capacity)</code>. A queue has{" "}
        <code>isEmpty</code>; <code>enqueue</code>, which returns whether there was room; and{" "}
        <code>dequeue</code> and <code>peek</code>, which return the first item, or{" "}
        <code>undefined</code>.
      </label>
      <textarea
        id="source"
        rows={12}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        value={source}
        onChange={({ target }) => edit(target.value)}
      />
      <div className="choice">
        <button
          aria-disabled={source === EXAMPLE}
          onClick={() => swapFor(EXAMPLE, [...own, ...aside])}
        >
          Example
        </button>
        <button aria-disabled={!last} onClick={() => last && swapFor(last, [...earlier, ...own])}>
          Back to my code{aside.length > 1 && <span aria-hidden> (1 of {aside.length})</span>}
        </button>
      </div>
      <div className="verdict" ref={verdict} tabIndex={-1}>
        <div className="check">
          <button className="primary" onClick={checkAndPlay}>
            Check and play
          </button>
          <p role="status">
            {trial && (isCurrent ? <Summary {...trial} /> : "Edited since the last check.")}
          </p>
        </div>
        <div className={`verdict ${isCurrent ? "" : "outdated"}`} aria-live="polite">
          {trial?.isRunning === false && <Faults {...trial} />}
        </div>
      </div>
    </>
  );
}
