import { useEffect, useEffectEvent, useState, type ReactNode } from "react";

/** Steps a second. */
const SPEEDS = [1, 2, 5, 20];

interface Props {
  readonly step: number;
  readonly steps: number;
  readonly onStep: (step: number) => void;
}

/** Moves through a game as through a film: by buttons, by a slider, and by keys anywhere on the page. */
export function Transport({ step, steps, onStep }: Props): ReactNode {
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(2);

  function goTo(wanted: number): void {
    setPlaying(false);
    onStep(Math.max(0, Math.min(wanted, steps)));
  }
  function playOrPause(): void {
    if (steps === 0) return;
    if (!isPlaying && step === steps) onStep(0);
    setPlaying(!isPlaying);
  }

  const tick = useEffectEvent(() => {
    if (step < steps) onStep(step + 1);
    if (step + 1 >= steps) setPlaying(false);
  });
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setInterval(() => tick(), 1000 / speed);
    return () => clearInterval(timer);
  }, [isPlaying, speed]);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const actions: Partial<Record<string, () => void>> = {
      ArrowLeft: () => goTo(step - 1),
      ArrowRight: () => goTo(step + 1),
      Home: () => goTo(0),
      End: () => goTo(steps),
      " ": playOrPause,
    };
    const action = actions[event.key];
    if (action === undefined || isSpokenFor(event)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  return (
    <div className="panel transport" role="group" aria-label="Playback">
      <button aria-disabled={step === 0} onClick={() => goTo(step - 1)}>
        Back
      </button>
      <button className="primary" aria-disabled={steps === 0} onClick={playOrPause}>
        {isPlaying ? "Pause" : "Play"}
      </button>
      <button aria-disabled={step === steps} onClick={() => goTo(step + 1)}>
        Step
      </button>
      <select
        aria-label="Steps a second"
        value={speed}
        onChange={({ target }) => setSpeed(Number(target.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each} / s
          </option>
        ))}
      </select>
      <input
        type="range"
        aria-label="Step of the game"
        max={steps}
        value={step}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
    </div>
  );
}

/** Whether the key already means something to the browser, or to the control that has the focus. */
function isSpokenFor({ target, key, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const controls = `input:not([type=range]), textarea, select${key === " " ? ", button" : ""}`;
  return altKey || ctrlKey || metaKey || (target instanceof Element && target.matches(controls));
}
