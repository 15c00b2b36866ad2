import { samePosition, type Position } from "./position.js";
import type { Flip, View } from "./view.js";

/** A card that has been seen, and where. */
export interface Sighting {
  readonly position: Position;
  readonly card: string;
}

/** What one player knows of the table. Each card on it is face up, known or unknown. */
export class Recall {
  /** The first card of a turn that is half played. It is in plain view, so it takes no memory. */
  faceUp: Sighting | undefined;
  /** The face-down cards that are remembered, the one seen longest ago first. */
  readonly known: Sighting[] = [];
  /** The face-down cards that were never seen, or have been forgotten. */
  readonly unknown: Position[] = [];
  readonly #span: number;

  /** Starts from what `view` shows, and remembers up to `span` cards from then on. */
  constructor(view: View, span: number) {
    this.#span = span;
    const up: Sighting[] = [];
    view.cells.forEach((row, f) =>
      row.forEach((cell, c) => {
        if (cell.state === "down") this.unknown.push([f, c]);
        if (cell.state === "up") up.push({ position: [f, c], card: cell.card });
      }),
    );
    if (up.length === 1) this.faceUp = up[0];
    else this.#remember(up);
  }

  see(flip: Flip): void {
    removeFirst(this.known, ({ position }) => samePosition(position, flip.position));
    removeFirst(this.unknown, (position) => samePosition(position, flip.position));
    if (flip.outcome === "miss" && this.faceUp) this.#remember([this.faceUp, flip]);
    this.faceUp = flip.outcome === "first" ? flip : undefined;
  }

  /** Where a face-down `card` is known to be. */
  find(card: string): Position | undefined {
    return this.known.find((sighting) => sighting.card === card)?.position;
  }

  /** Where one card of a known pair is. */
  findPair(): Position | undefined {
    const cards = new Set<string>();
    for (const { card, position } of this.known) {
      if (cards.has(card)) return position;
      cards.add(card);
    }
    return undefined;
  }

  #remember(sightings: readonly Sighting[]): void {
    this.known.push(...sightings);
    while (this.known.length > this.#span) this.unknown.push(this.known.shift()!.position);
  }
}

function removeFirst<T>(items: T[], matches: (item: T) => boolean): void {
  const index = items.findIndex(matches);
  if (index !== -1) items.splice(index, 1);
}
