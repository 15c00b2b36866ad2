import type { Chain } from "@tapete/card-adt/storage";
import type { Spot } from "./card.js";
import type { Layout } from "./layout.js";

const PER_ROW = 10;
const [ACROSS, DOWN] = [94, 142];
const SCALE = 1.25;
/** From a card's centre to where an arrow touches it. */
const REACH = 32;
/** From a card's centre to that of its pointer. */
const MARKS_AT = 76;
const PILES_AT = 345;

/** Nodes in rows that run left and right by turns, each with an arrow to the next. */
export function chainLayout({ from, items, isWhole, pointers = {} }: Chain): Layout {
  const end = spotOf(items.length);
  const marks = from === "" ? [] : Object.entries({ [from]: 0, ...pointers });
  return {
    ...rowsLayout(items),
    ground: (
      <>
        <path className="links" d={items.map((_, place) => arrow(place)).join("")} />
        <text className="values" x={end.x} y={end.y}>
          {isWhole ? "nil" : "?"}
        </text>
      </>
    ),
    pointers: marks.map(([label, place], order) => {
      const { x, y } = spotOf(place);
      // A second pointer to one node goes under it.
      const isUnder = marks.slice(0, order).some(([, other]) => other === place);
      return { label, spot: isUnder ? { x, y: y + MARKS_AT, turn: 180 } : { x, y: y - MARKS_AT } };
    }),
    summary: `A chain of ${items.length} nodes`,
  };
}

/** Cards in the order of a chain, for a queue whose storage cannot be drawn. */
export function rowsLayout(items: readonly string[]): Layout {
  return {
    ground: null,
    cards: items.map((text, place) => ({ text, spot: spotOf(place) })),
    pointers:
      items.length > 0
        ? [{ label: "first", spot: { ...spotOf(0), y: spotOf(0).y - MARKS_AT } }]
        : [],
    pilesAt: PILES_AT,
    summary: `A queue of ${items.length} cards`,
  };
}

function spotOf(place: number): Spot {
  const column = (place % PER_ROW) - (PER_ROW - 1) / 2;
  const row = Math.floor(place / PER_ROW);
  return { x: wayOf(place) * column * ACROSS, y: row * DOWN - 395, scale: SCALE };
}

/** 1 in a row that runs to the right, and -1 in one that runs to the left. */
function wayOf(place: number): number {
  return Math.floor(place / PER_ROW) % 2 === 0 ? 1 : -1;
}

/** The path from one node to the next. At a row's end it turns round the outside. */
function arrow(place: number): string {
  const [start, end] = [spotOf(place), spotOf(place + 1)];
  const [out, back] = [wayOf(place), -wayOf(place + 1)];
  const tip = `${end.x + back * REACH} ${end.y}`;
  const bend = start.x + out * 80;
  const shaft = start.y === end.y ? `L${tip}` : `C${bend} ${start.y} ${bend} ${end.y} ${tip}`;
  return `M${start.x + out * REACH} ${start.y}${shaft}m${back * 9} -8L${tip}l${back * 9} 8`;
}
