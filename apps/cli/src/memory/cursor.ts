import type { Position, View } from "@tapete/memory";

const ARROWS: Partial<Record<string, Position>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};

/** Where a key takes the cursor. It stops on empty cells too, so that every card can be reached. */
export function moved({ cells }: View, cursor: Position, key: string): Position {
  const [down, right] = ARROWS[key] ?? [0, 0];
  const target: Position = [cursor[0] + down, cursor[1] + right];
  return cells[target[0]]?.[target[1]] ? target : cursor;
}

/** The card closest to a position, which may be the one that lies there. */
export function nearestCard({ cells }: View, from: Position): Position {
  const distance = ([f, c]: Position): number => Math.hypot(f - from[0], c - from[1]);
  const cards = cells.flatMap((row, f) =>
    row.flatMap(({ state }, c): Position[] => (state === "empty" ? [] : [[f, c]])),
  );
  return cards.sort((p, q) => distance(p) - distance(q))[0] ?? from;
}

export function isAt(position: Position | undefined, [f, c]: Position): boolean {
  return position?.[0] === f && position[1] === c;
}
