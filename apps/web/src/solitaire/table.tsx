import type { Carta, Palo } from "@tapete/card-adt";
import { formatCard, iniciaBaraja, suitName } from "@tapete/solitaire";
import type { CSSProperties, ReactNode } from "react";
import { at, Card, cardName, OUTLINE, type Spot } from "./card.js";
import { chainLayout, rowsLayout } from "./chain.js";
import type { Layout } from "./layout.js";
import type { Frame } from "./recording.js";
import { ringLayout } from "./ring.js";
import { Suit, SuitDefinitions } from "./suits.js";

const DECK = iniciaBaraja();
const PALOS = [1, 2, 3, 4] as const;

/** The queue as it is stored, and the four piles. A card takes `glide` seconds to move. */
export function Table({ frame, glide }: { frame: Frame; glide: number }): ReactNode {
  const layout = layoutOf(frame);
  const pileOf = (palo: Palo): Spot => ({ x: (palo - 2.5) * 126, y: layout.pilesAt, scale: 2.55 });
  const stateAt = (place: number): "stale" | "waiting" =>
    frame.stale?.includes(place) ? "stale" : "waiting";
  const tops = PALOS.flatMap((palo) => frame.stacked.findLast((card) => card.palo === palo) ?? []);

  // A card keeps its key from place to place, so that it glides. Its stale copies stay behind.
  const copiesOf = (card: Carta): ReactNode[] => {
    const text = formatCard(card);
    const isStacked = frame.stacked.some((each) => formatCard(each) === text);
    const isLast = frame.last !== undefined && formatCard(frame.last.card) === text;
    const stored = layout.cards.flatMap((each, place) =>
      each.text === text ? [{ spot: each.spot, state: stateAt(place), place }] : [],
    );
    const copies = isStacked
      ? [{ spot: pileOf(card.palo), state: "stacked" as const, place: -1 }, ...stored]
      : stored;
    const real = copies.find(({ state }) => state !== "stale");
    return copies.map((copy) => (
      <Card
        key={copy === real ? text : `${text} ${copy.place}`}
        card={card}
        spot={copy.spot}
        state={copy.state}
        isLast={isLast && copy === real}
      />
    ));
  };

  return (
    <svg
      className="table"
      style={{ "--glide": `${glide}s` } as CSSProperties}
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
      {layout.pointers.map((pointer) => (
        <Pointer key={pointer.label} {...pointer} />
      ))}
    </svg>
  );
}

/** Its label stays upright, and a long one widens it. */
function Pointer({ label, spot: { x, y, turn = 0 } }: Layout["pointers"][number]): ReactNode {
  const width = Math.max(3, label.length) * 24;
  return (
    <g className="pointer" style={at({ x, y })}>
      <path d="M-15 18 0 44 15 18Z" transform={`rotate(${turn})`} />
      <rect x={-width / 2} y="-26" width={width} height="52" rx="26" />
      <text>{label}</text>
    </g>
  );
}

function layoutOf({ queue, modulus, stacked }: Frame): Layout {
  if ("inOrder" in queue) return rowsLayout(queue.inOrder);
  const isEmpty = stacked.length === DECK.length;
  return "cells" in queue ? ringLayout(queue, isEmpty, modulus) : chainLayout(queue);
}
