import { marksOf, type Slots } from "@tapete/card-adt/storage";
import { at, OUTLINE, type Spot } from "./card.js";
import type { Layout } from "./layout.js";

/** Radii. Two marks can point at one slot, so they take turns outside the ring and inside it. */
const [INNER_MARKS, INDEXES, CARDS, OUTER_MARKS] = [296, 346, 398, 470];
/** The most slots that fit round the ring at full size. */
const ROOM = 49;

/** An array, clockwise from the top. */
export function ringLayout(slots: Slots): Layout {
  const count = slots.cells.length;
  const marks = marksOf(slots);
  const degreesOf = (slot: number): number => (360 * slot) / count;
  const around = (radius: number, slot: number): Spot => {
    const angle = (degreesOf(slot) * Math.PI) / 180;
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  };
  const spotOf = (slot: number): Spot => ({
    ...around(CARDS, slot),
    // A card lies along its radius, and never upside down.
    turn: ((degreesOf(slot) + 90) % 180) - 90,
    scale: Math.min(1, ROOM / count),
  });
  const values = marks.map(({ label, index }) => `${label} = ${index}`);

  return {
    ground: (
      <>
        {slots.cells.map((_, slot) => (
          <g key={slot}>
            <rect className="vacant" {...OUTLINE} style={at(spotOf(slot))} />
            <text className="index" {...around(INDEXES, slot)}>
              {slot}
            </text>
          </g>
        ))}
        <text className="values" y="-150">
          {values.join("   ")}
        </text>
      </>
    ),
    cards: slots.cells.flatMap((text, slot) => (text ? [{ text, spot: spotOf(slot) }] : [])),
    pointers: marks.map(({ label, index }, place) => {
      const [radius, turn] = place % 2 === 0 ? [OUTER_MARKS, 0] : [INNER_MARKS, 180];
      return { label, spot: { ...around(radius, index), turn: degreesOf(index) + turn } };
    }),
    pilesAt: 0,
    summary: `A ring of ${count} slots, with ${values.join(" and ")}`,
  };
}
