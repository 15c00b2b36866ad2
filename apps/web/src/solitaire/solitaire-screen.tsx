import * as array from "@tapete/card-adt/array";
import * as linked from "@tapete/card-adt/linked";
import { drawSeed, seeded } from "@tapete/input/seed";
import { iniciaBaraja, mezclarBaraja, Solitario, type Baraja } from "@tapete/solitaire";
import { useMemo, useState, type ReactNode } from "react";
import { Choice } from "../choice.js";
import { cardName } from "./card.js";
import { Distribution } from "./distribution.js";
import { Editor } from "./own-queue/editor.js";
import { useTrial, type Trial } from "./own-queue/trial.js";
import { record, type Frame, type Recording } from "./recording.js";
import { parseSeed, SeedField } from "./seed-field.js";
import "./solitaire.css";
import { Table } from "./table.js";
import { Transport } from "./transport.js";

const UNITS = { array, linked };
const QUEUES = { array: "Array", linked: "Linked", own: "Your own queue" };
const BARE_TABLE: Frame = { queue: { inOrder: [] }, stacked: [] };

interface Props {
  readonly seedText: string;
  readonly onSeedText: (text: string) => void;
}

export function SolitaireScreen({ seedText, onSeedText }: Props): ReactNode {
  const typedSeed = parseSeed(seedText);
  const [seed, setSeed] = useState(() => typedSeed ?? drawSeed());
  const [wantedStep, setStep] = useState(0);
  if (typedSeed !== undefined && typedSeed !== seed) {
    setSeed(typedSeed);
    setStep(0);
  }
  const baraja = useMemo(() => deal(seed), [seed]);

  const [queue, setQueue] = useState<keyof typeof QUEUES>("array");
  const [source, setSource] = useState<string>();
  const trial = useTrial(queue === "own" ? source : undefined, baraja);
  const recording = useMemo(
    () => (queue === "own" ? trial.recording : record(baraja, UNITS[queue].createQueue)),
    [baraja, queue, trial.recording],
  );
  const steps = Math.max(0, (recording?.frames.length ?? 0) - 1);
  const step = Math.min(wantedStep, steps);
  const frame = recording?.frames[step] ?? BARE_TABLE;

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
        <div className="felt">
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
          <Table frame={frame} />
          <p className="news" role="status">
            {recording ? newsOf(recording, step) : waitingText(trial)}
          </p>
        </div>
        <Transport step={step} steps={steps} onStep={setStep} />
      </div>
      <div className="side">
        <section className="panel">
          <h2>Swap the queue</h2>
          <Choice label="Queue" options={QUEUES} chosen={queue} onChoose={setQueue} />
          {queue === "own" ? (
            <Editor trial={trial} onRun={setSource} />
          ) : (
            <pre>
              {'import { createQueue }\n  from "@tapete/card-adt/'}
              <mark>{queue}</mark>
              {'";\nnew Solitario(baraja,\n  { createQueue, createStack });'}
            </pre>
          )}
        </section>
        <SeedField text={seedText} seed={seed} onText={onSeedText} />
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

function waitingText({ isRunning, fault }: Trial): string {
  if (isRunning) return "Running your queue…";
  return fault ? "Your queue could not play." : "Press “Check and play” to deal onto your queue.";
}
