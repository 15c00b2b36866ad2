import { useEffect, useEffectEvent, type ReactNode } from "react";
import type { Playback } from "./playback.js";

/** Steps a second. */
const SPEEDS = [1, 2, 5, 20];

/** Moves through a game as through a film: by buttons, by a slider, and by keys anywhere on the page. */
export function Transport(playback: Playback): ReactNode {
  const { step, steps, isPlaying, speed, setSpeed, goTo, playFrom } = playback;

  function playOrPause(): void {
    if (isPlaying) goTo(step);
    else if (steps > 0) playFrom(step === steps ? 0 : step);
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const actions: Partial<Record<string, () => void>> = {
      ArrowLeft: () => goTo(step - 1, event.repeat),
      ArrowRight: () => goTo(step + 1, event.repeat),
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
    addEventListener("click", releaseButton);
    return () => {
      removeEventListener("keydown", listener);
      removeEventListener("click", releaseButton);
    };
  }, []);

  return (
    <div className="panel controls transport" role="group" aria-label="Playback">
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
        onChange={({ target }) => goTo(target.valueAsNumber, true)}
      />
    </div>
  );
}

/** A button that kept the focus after a click or a tap would take Space, and be pressed again. */
function releaseButton({ target, detail: clicks }: MouseEvent): void {
  if (clicks > 0 && target instanceof HTMLButtonElement) target.blur();
}

/** Whether the key already means something to the browser, or to the control that has the focus. */
function isSpokenFor({ target, key, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const controls = `input:not([type=range]), textarea, select${key === " " ? ", button" : ""}`;
  return altKey || ctrlKey || metaKey || (target instanceof Element && target.matches(controls));
}
