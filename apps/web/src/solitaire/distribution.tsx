import { exact } from "@tapete/solitaire";
import type { ReactNode } from "react";

const { counts, outcomes, min, max, mean } = exact();
const MEAN = Number(mean.numerator) / Number(mean.denominator);
const TALLEST = Math.max(...Array.from(counts.values(), Number));
const HEIGHT = 70;

/** How many cards a game examines over all deals, with one deal marked. A unit across is one card. */
export function Distribution({ examined }: { examined: number }): ReactNode {
  const shorter = [...counts].filter(([cards]) => cards < examined);
  const percent = (100n * shorter.reduce((sum, [, count]) => sum + count, 0n)) / outcomes;
  const bars = (some: Iterable<[number, bigint]>): string =>
    Array.from(
      some,
      ([cards, count]) => `M${cards - 0.5} 0v${(-HEIGHT * Number(count)) / TALLEST}h1V0Z`,
    ).join("");

  return (
    <section className="panel">
      <h2>How many cards get examined?</h2>
      <svg
        className="distribution"
        viewBox={`${min - 10} ${-HEIGHT - 18} ${max - min + 20} ${HEIGHT + 34}`}
        role="img"
        aria-label={`The exact distribution: a bell from ${min} to ${max}, with this deal at ${examined}`}
      >
        <path className="all" d={bars(counts)} />
        <path className="shorter" d={bars(shorter)} />
        <path className="axis" d={`M${min} 3V0H${max}v3M${MEAN} 0v3`} />
        <path className="marker" d={`M${examined} 0V${-HEIGHT - 5}`} />
        <text className="deal" x={examined} y={-HEIGHT - 12}>
          this deal
        </text>
        {[min, MEAN, max].map((cards) => (
          <text key={cards} x={cards} y="10">
            {cards}
          </text>
        ))}
      </svg>
      <p>
        This deal examines <strong>{examined}</strong> cards, more than {String(percent)}% of deals.
        The mean is exactly {MEAN}.
      </p>
    </section>
  );
}
