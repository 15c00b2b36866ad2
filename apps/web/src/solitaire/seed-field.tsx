import { drawSeed, LARGEST_SEED } from "@tapete/input/seed";
import type { ReactNode } from "react";

export function parseSeed(text: string): number | undefined {
  return /^\d+$/.test(text.trim()) && Number(text) <= LARGEST_SEED ? Number(text) : undefined;
}

interface Props {
  readonly text: string;
  /** The seed of the deal on the table, which stays there while `text` is no seed. */
  readonly seed: number;
  readonly onText: (text: string) => void;
}

export function SeedField({ text, seed, onText }: Props): ReactNode {
  const isWrong = parseSeed(text) === undefined;
  return (
    <section className="panel">
      <div className="row">
        <label htmlFor="seed">Seed</label>
        <input
          id="seed"
          inputMode="numeric"
          value={text}
          aria-invalid={isWrong}
          onChange={({ target }) => onText(target.value)}
        />
        <button onClick={() => onText(String(drawSeed()))}>Shuffle</button>
      </div>
      {isWrong && (
        <p className="fault" role="alert">
          A seed is a whole number from 0 to {LARGEST_SEED}. The table shows seed {seed}.
        </p>
      )}
    </section>
  );
}
