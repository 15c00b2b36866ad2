import type { Carta, Palo } from "@tapete/card-adt";
import { formatCard, iniciaBaraja, suitName } from "@tapete/solitaire";
import type { ReactNode } from "react";
import { at, Card, cardName, OUTLINE, type Spot } from "./card.js";
import { chainLayout, rowsLayout } from "./chain.js";
import type { Layout } from "./layout.js";
import type { Frame } from "./recording.js";
import { ringLayout } from "./ring.js";
import { Suit, SuitDefinitions } from "./suits.js";

const DECK = iniciaBaraja();
const PALOS = [1, 2, 3, 4] as const;

/** The queue as it is stored, and the four piles. */
export function Table({ frame }: { frame: Frame }): ReactNode {
  const layout = layoutOf(frame.queue);
  const pileOf = (palo: Palo): Spot => ({ x: (palo - 2.5) * 126, y: layout.pilesAt, scale: 2.55 });
  const tops = PALOS.flatMap((palo) => frame.stacked.findLast((card) => card.palo === palo) ?? []);

  // A card keeps its key from place to place, so that it glides. A queue that does not clear its
  // slots holds a card more than once, and then no copy is singled out as the one that moved.
  const copiesOf = (card: Carta): ReactNode[] => {
    const text = formatCard(card);
    const isStacked = frame.stacked.some((each) => formatCard(each) === text);
    const isLast = frame.last !== undefined && formatCard(frame.last.card) === text;
    const queued = layout.cards.filter((each) => each.text === text).map(({ spot }) => spot);
    return [...(isStacked ? [pileOf(card.palo)] : []), ...queued].map((spot, copy) => (
      <Card
        key={`${text} ${copy}`}
        card={card}
        spot={spot}
        isStacked={isStacked && copy === 0}
        isLast={isLast && copy === 0 && (isStacked || queued.length === 1)}
      />
    ));
  };

  return (
    <svg
      className="table"
      viewBox="-505 -500 1010 1000"
      role="img"
      aria-label={`${layout.summary}. On the piles: ${tops.map(cardName).join(", ") || "nothing"}.`}
    >
      <SuitDefinitions />
      {layout.ground}
      {PALOS.map((palo) => (
        <g key={palo} className="pile" style={at(pileOf(palo))}>
          <rect className="vacant" {...OUTLINE} />
          <Suit palo={palo} size={26} />
          <text y="43">{suitName(palo)}</text>
        </g>
      ))}
      {DECK.flatMap(copiesOf)}
      {layout.pointers.map(({ label, spot: { x, y, turn = 0 } }) => (
        <g key={label} className="pointer" style={at({ x, y })}>
          <path d="M-13 14 0 36 13 14Z" transform={`rotate(${turn})`} />
          <circle r="24" />
          <text fontSize={Math.min(24, 66 / label.length)}>{label}</text>
        </g>
      ))}
    </svg>
  );
}

function layoutOf(queue: Frame["queue"]): Layout {
  if ("inOrder" in queue) return rowsLayout(queue.inOrder);
  return "cells" in queue ? ringLayout(queue) : chainLayout(queue);
}
