import { useEffect, useEffectEvent, useState } from "react";

/** A place in a recorded game, which moves on by itself while it plays. */
export interface Playback {
  readonly step: number;
  readonly steps: number;
  readonly isPlaying: boolean;
  /** Steps a second. */
  readonly speed: number;
  /** How many seconds a card may take to reach its place. */
  readonly glide: number;
  readonly setSpeed: (speed: number) => void;
  /** Pauses at a step. One of a rapid series, as from a held key, is shown with no glide. */
  readonly goTo: (step: number, isRapid?: boolean) => void;
  /** Plays from a step, as soon as there is a game to play. */
  readonly playFrom: (step: number) => void;
}

const LONGEST_GLIDE = 0.35;
/** A card lands before the next one sets off. */
const GLIDE_PER_STEP = 0.7;

export function usePlayback(steps: number): Playback {
  const [wanted, setWanted] = useState({ step: 0, isPlaying: false, glide: LONGEST_GLIDE });
  const [speed, setSpeed] = useState(2);
  const step = Math.min(wanted.step, steps);
  const isPlaying = wanted.isPlaying && step < steps;

  const tick = useEffectEvent(() => {
    const glide = Math.min(LONGEST_GLIDE, GLIDE_PER_STEP / speed);
    setWanted({ step: step + 1, isPlaying: step + 1 < steps, glide });
  });
  useEffect(() => {
    if (!isPlaying) return undefined;
    const timer = setInterval(() => tick(), 1000 / speed);
    return () => clearInterval(timer);
  }, [isPlaying, speed]);

  return {
    step,
    steps,
    isPlaying,
    speed,
    glide: wanted.glide,
    setSpeed,
    goTo: (step, isRapid) =>
      setWanted({
        step: Math.max(0, Math.min(step, steps)),
        isPlaying: false,
        glide: isRapid ? 0 : LONGEST_GLIDE,
      }),
    playFrom: (step) => setWanted({ step, isPlaying: true, glide: LONGEST_GLIDE }),
  };
}
