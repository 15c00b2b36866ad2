import type { Palo } from "@tapete/card-adt";
import { suitName } from "@tapete/solitaire";
import type { ReactNode } from "react";

const PETALS = [0, 45, 90, 135];

/** The coin, the cup, the sword and the club, each 100 units across and centred on the origin. */
export function SuitDefinitions(): ReactNode {
  return (
    <defs>
      <g id="oros">
        <circle r="44" fill="#f2b92e" />
        <circle r="33" fill="#fbdc7a" stroke="#b5741a" />
        {PETALS.map((angle) => (
          <path
            key={angle}
            d="M0-27 7 0 0 27-7 0Z"
            transform={`rotate(${angle})`}
            fill="#d9821e"
            stroke="none"
          />
        ))}
        <circle r="8" fill="#c5352c" stroke="none" />
      </g>
      <g id="copas">
        <path d="M-6 8h12v22q4 9 21 11v7h-54v-7q17-2 21-11Z" fill="#f2b92e" />
        <ellipse cy="21" rx="12" ry="5" fill="#c5352c" />
        <path d="M-36-38h72C36-6 22 12 0 12S-36-6-36-38Z" fill="#c5352c" />
        <path d="M-34-21h68l-3 10h-62Z" fill="#f2b92e" />
        <ellipse cy="-38" rx="36" ry="8" fill="#7c1d1a" />
      </g>
      <g id="espadas" transform="rotate(28)">
        <path d="M0-57 12-38 10 22h-20l-2-60Z" fill="#3d86c9" />
        <path d="M0-50-9-37-7 21h7Z" fill="#b9dcf5" stroke="none" />
        <path d="M-5 28h10v18h-10Z" fill="#c5352c" />
        <path d="M-27 15q27 9 54 0l2 10q-29 9-58 0Z" fill="#f2b92e" />
        <circle cy="49" r="7" fill="#f2b92e" />
      </g>
      <g id="bastos" transform="rotate(28)">
        <path d="M12-4q8-17 24-14Q32 0 12-4ZM-9 16Q-28 17-32 0q18-2 23 16Z" fill="#c5352c" />
        <path d="M-7 50q7 6 14 0C8 22 13-4 19-32c3-29-41-29-38 0C-13-4-8 22-7 50Z" fill="#3f9a4d" />
        <path
          d="M-9-38q2 18 5 32M5-28l4-3M2 6l4-3"
          fill="none"
          stroke="#c4e8a6"
          strokeWidth="4"
          strokeLinecap="round"
        />
      </g>
    </defs>
  );
}

interface Props {
  readonly palo: Palo;
  readonly size: number;
  readonly x?: number;
  readonly y?: number;
}

export function Suit({ palo, size, x = 0, y = 0 }: Props): ReactNode {
  return (
    <use
      className="suit"
      href={`#${suitName(palo)}`}
      transform={`translate(${x} ${y}) scale(${size / 100})`}
    />
  );
}
