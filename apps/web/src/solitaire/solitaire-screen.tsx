import * as array from "@tapete/card-adt/array";
import * as linked from "@tapete/card-adt/linked";
import { seeded } from "@tapete/input/seed";
import { iniciaBaraja, mezclarBaraja, Solitario, type Baraja } from "@tapete/solitaire";
import { useMemo, useState, type ReactNode } from "react";
import { Choice } from "../choice.js";
import { showStage } from "../show-stage.js";
import { cardName } from "./card.js";
import { Distribution } from "./distribution.js";
import { Editor } from "./own-queue/editor.js";
import { useOwnQueue } from "./own-queue/own-queue.js";
import type { Trial } from "./own-queue/trial.js";
import { usePlayback } from "./playback.js";
import { record, type Frame, type Recording } from "./recording.js";
import { SeedField, type SeedProps } from "./seed-field.js";
import "./solitaire.css";
import { Table } from "./table.js";
import { Transport } from "./transport.js";

const UNITS = { array, linked };
const QUEUES = { array: "Array", linked: "Linked", own: "Your own queue" };
const BARE_TABLE: Frame = { queue: { inOrder: [] }, stacked: [] };

export function SolitaireScreen({ seed, mistyped, onSeedText }: SeedProps): ReactNode {
  const baraja = useMemo(() => deal(seed), [seed]);
  const [queue, setQueue] = useState<keyof typeof QUEUES>("array");
  const own = useOwnQueue(baraja, queue === "own");
  const trial = own.isCurrent ? own.trial : undefined;
  const builtIn = useMemo(
    () => (queue === "own" ? undefined : record(baraja, UNITS[queue].createQueue)),
    [baraja, queue],
  );
  const recording = builtIn ?? trial?.recording;

  const playback = usePlayback(Math.max(0, (recording?.frames.length ?? 0) - 1));
  const { step } = playback;
  const frame = recording?.frames[step] ?? BARE_TABLE;

  const [dealt, setDealt] = useState(seed);
  if (dealt !== seed) {
    setDealt(seed);
    playback.goTo(0);
  }

  function swap(chosen: keyof typeof QUEUES): void {
    setQueue(chosen);
    if (chosen !== "own") showStage();
    // Code that could not play must not leave the next queue to play in its place.
    if (queue === "own" && trial && playback.steps === 0) playback.goTo(0);
  }

  return (
    <main>
      <div className="intro">
        <h1>Solitaire</h1>
        <p>
          Take the first card of the queue. Stack it if it is the next of its suit. If not, it goes
          to the back. Ini marks the front of the queue, and Fin its back.
        </p>
      </div>
      <div className="stage">
        <div className="picture felt">
          <dl className="counters">
            <div>
              <dt>Examined</dt>
              <dd>{step}</dd>
            </div>
            <div>
              <dt>Stacked</dt>
              <dd>{frame.stacked.length}</dd>
            </div>
          </dl>
          <Table frame={frame} glide={playback.glide} />
          <p className="news" role="status">
            {recording ? newsOf(recording, step) : waitingText(trial)}
          </p>
        </div>
        <Transport {...playback} />
      </div>
      <div className="side">
        <section className="panel">
          <h2>Swap the queue</h2>
          <Choice label="Queue" options={QUEUES} chosen={queue} onChoose={swap} />
          {queue === "own" ? (
            <Editor queue={own} onPlay={() => playback.playFrom(0)} />
          ) : (
            <pre>
              {'import { createQueue }\n  from "@tapete/card-adt/'}
              <mark>{queue}</mark>
              {'";\nnew Solitario(baraja,\n  { createQueue, createStack });'}
            </pre>
          )}
        </section>
        <SeedField seed={seed} mistyped={mistyped} onSeedText={onSeedText} />
        <Distribution examined={new Solitario(baraja, array).finish()} />
        <p className="quiet keys">
          <kbd>←</kbd> <kbd>→</kbd> step, <kbd>Space</kbd> plays, <kbd>Home</kbd> <kbd>End</kbd>{" "}
          jump
        </p>
      </div>
    </main>
  );
}

function deal(seed: number): Baraja {
  const baraja = iniciaBaraja();
  mezclarBaraja(baraja, seeded(seed).random);
  return baraja;
}

function newsOf({ frames, fault }: Recording, step: number): string {
  if (step >= frames.length - 1) {
    return fault === undefined
      ? `Finished after examining ${step} cards.`
      : `The game stops here. ${fault}`;
  }
  const last = frames[step]?.last;
  if (last === undefined) return "The deck is in the queue. Press Step or Play.";
  const place = last.action === "stacked" ? "onto its pile" : "to the back of the queue";
  return `The ${cardName(last.card)} went ${place}.`;
}

function waitingText(trial: Trial | undefined): string {
  if (trial === undefined) return "Press “Check and play” to deal onto your queue.";
  return trial.isRunning ? "Running your queue…" : "Your queue could not play.";
}
