import type { Carta } from "@tapete/card-adt";
import { suitName } from "@tapete/solitaire";
import type { CSSProperties, ReactNode } from "react";
import { Suit } from "./suits.js";

/** Where a card's centre lies on the table, how far it is turned in degrees, and how large it is. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly turn?: number;
  readonly scale?: number;
}

/** The outline of a card at scale 1, for a `<rect>`. */
export const OUTLINE = { x: -22, y: -34, width: 44, height: 68, rx: 4.5 };

const FIGURES: Partial<Record<number, string>> = { 10: "sota", 11: "caballo", 12: "rey" };
/** For the numbers 1 to 9: how many pips stand in each row. */
const PIP_ROWS = [
  [1],
  [1, 1],
  [1, 1, 1],
  [2, 2],
  [2, 1, 2],
  [2, 2, 2],
  [2, 1, 2, 2],
  [2, 2, 2, 2],
  [2, 2, 1, 2, 2],
];

/** As in `12 of bastos`. */
export function cardName({ numero, palo }: Carta): string {
  return `${numero} of ${suitName(palo)}`;
}

/** A CSS transform, so that a change of spot is animated. */
export function at({ x, y, turn = 0, scale = 1 }: Spot): CSSProperties {
  return { transform: `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})` };
}

interface Props {
  readonly card: Carta;
  readonly spot: Spot;
  /** A stale card is one that a slot still stores, though it has left the queue. */
  readonly state: "waiting" | "stacked" | "stale";
  readonly isLast: boolean;
}

export function Card({ card, spot, state, isLast }: Props): ReactNode {
  return (
    <g className={`card ${suitName(card.palo)} ${state} ${isLast ? "last" : ""}`} style={at(spot)}>
      <rect {...OUTLINE} />
      {state === "stacked" ? (
        <FullFace {...card} />
      ) : (
        <SmallFace card={card} turn={spot.turn ?? 0} />
      )}
    </g>
  );
}

/** Its number stays upright however the card is turned, or a 6 could be a 9. */
function SmallFace({ card, turn }: { card: Carta; turn: number }): ReactNode {
  return (
    <>
      <text fontSize="35" transform={`translate(0 -15) rotate(${-turn})`}>
        {card.numero}
      </text>
      <g transform={`translate(0 18) rotate(${-turn})`}>
        <Suit palo={card.palo} size={29} />
      </g>
    </>
  );
}

function FullFace({ numero, palo }: Carta): ReactNode {
  const rows = PIP_ROWS[numero - 1] ?? [1];
  const gap = 48 / rows.length;
  const size = Math.min(gap, rows.includes(2) ? 17 : 32);
  return (
    <>
      <rect className="frame" x="-19.5" y="-31.5" width="39" height="63" rx="2.5" />
      <text x="-11" y="-24" fontSize="14">
        {numero}
      </text>
      {rows.flatMap((pips, row) =>
        (pips === 1 ? [0] : [-9, 9]).map((x) => (
          <Suit
            key={`${row} ${x}`}
            palo={palo}
            size={size}
            x={x}
            y={(FIGURES[numero] ? 0 : 5.5) + gap * (row - (rows.length - 1) / 2)}
          />
        )),
      )}
      <text className="fine" y="24" fontSize="9" fontStyle="italic">
        {FIGURES[numero]}
      </text>
    </>
  );
}
