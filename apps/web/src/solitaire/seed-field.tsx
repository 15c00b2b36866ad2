import { drawSeed, LARGEST_SEED } from "@tapete/input/seed";
import { useState, type ReactNode } from "react";

export interface SeedProps {
  /** The seed of the deal on the table, which stays there while the field holds no seed. */
  readonly seed: number;
  readonly mistyped: string | undefined;
  readonly onSeedText: (text: string) => void;
}

export function SeedField({ seed, mistyped, onSeedText }: SeedProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  // Deleting the 1 of 105 leaves 05, which must not turn into 5 under the caret.
  const text = mistyped ?? (typed?.trim() && Number(typed) === seed ? typed : seed);
  const isWrong = mistyped !== undefined;
  return (
    <section className="panel">
      <div className="row">
        <label htmlFor="seed">Seed</label>
        <input
          id="seed"
          inputMode="numeric"
          value={text}
          aria-invalid={isWrong}
          onChange={({ target }) => {
            setTyped(target.value);
            onSeedText(target.value);
          }}
        />
        <button onClick={() => onSeedText(String(drawSeed()))}>Shuffle</button>
      </div>
      {isWrong && (
        <p className="fault" role="alert">
          A seed is a whole number from 0 to {LARGEST_SEED}. The table shows seed {seed}.
        </p>
      )}
    </section>
  );
}
