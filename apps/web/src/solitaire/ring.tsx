import { marksOf, type Slots } from "@tapete/card-adt/storage";
import { at, OUTLINE, type Spot } from "./card.js";
import type { Layout } from "./layout.js";

/** Radii. Two marks can point at one slot, so they take turns outside the ring and inside it. */
const [INNER_MARKS, INDEXES, CARDS, OUTER_MARKS] = [280, 342, 398, 473];
/** The most slots that fit round the ring at full size. */
const ROOM = 49;

/** An index that is small on the screen is shown only on one slot in so many. */
const INDEX_EVERY = 5;

/** An array, clockwise from the top. Each mark points at its index, taken modulo `modulus`. */
export function ringLayout(slots: Slots, isEmpty: boolean, modulus = Infinity): Layout {
  const count = slots.cells.length;
  const marks = marksOf(slots).map(({ label, index }) => ({ label, index: index % modulus }));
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
  const isOutside = (index: number): boolean => index < 0 || index >= count;
  const values = marksOf(slots).map(({ label, index }) => `${label} = ${index}`);
  // Many textbooks mark an empty queue with -1.
  const isStray = (index: number): boolean => isOutside(index) && !(isEmpty && index === -1);
  const strays = marks.filter(({ index }) => isStray(index)).map(({ label }) => label);
  const warning = strays.length > 0 ? `Outside the array: ${strays.join(", ")}` : "";

  return {
    ground: (
      <>
        {slots.cells.map((_, slot) => (
          <g key={slot}>
            <rect className="vacant" {...OUTLINE} style={at(spotOf(slot))} />
            <text
              className={`index ${slot % INDEX_EVERY === 0 ? "" : "fine"}`}
              {...around(INDEXES, slot)}
            >
              {slot}
            </text>
          </g>
        ))}
        {values.map((value, line) => (
          <text key={value} className="values" y={-120 - 42 * (values.length - 1 - line)}>
            {value}
          </text>
        ))}
        {marks.map(
          ({ label, index }, place) =>
            isOutside(index) && (
              <g key={label} style={at(cornerOf(place))}>
                <rect className={`vacant ${isStray(index) ? "stray" : ""}`} {...OUTLINE} />
                <text className="values">{index}</text>
              </g>
            ),
        )}
        <text className="warning" y="175">
          {warning}
        </text>
      </>
    ),
    cards: slots.cells.map((text, slot) => ({ text, spot: spotOf(slot) })),
    pointers: marks.map(({ label, index }, place) => {
      if (isOutside(index))
        return { label, spot: { x: cornerOf(place).x, y: cornerOf(place).y - 80 } };
      const [radius, turn] = place % 2 === 0 ? [OUTER_MARKS, 0] : [INNER_MARKS, 180];
      return { label, spot: { ...around(radius, index), turn: degreesOf(index) + turn } };
    }),
    pilesAt: 0,
    summary: `A ring of ${count} slots, with ${values.join(" and ")}${warning && `. ${warning}`}`,
  };
}

/** Where a mark's slot is drawn if the array has no such slot: in a lower corner, off the ring. */
function cornerOf(place: number): Spot {
  return { x: (place % 2 === 0 ? -1 : 1) * (455 - 90 * Math.floor(place / 2)), y: 455 };
}
