import type { Position } from "../exercise/position.js";
import type { Flip, View } from "../game/view.js";

/** Where a card lies. Cells are numbered from 0, by rows. */
interface Place {
  readonly cell: number;
}

/** A card that has been seen, and where. */
interface Sighting extends Place {
  readonly card: string;
}

/** What one player knows of the table. Each card on it is face up, known or unknown. */
export class Recall {
  /** The first card of a turn that is half played. It is in plain view, so it takes no memory. */
  faceUp: Sighting | undefined;
  /** The face-down cards that are remembered, the one seen longest ago first. */
  readonly known: Sighting[] = [];
  /** The face-down cards that were never seen, or have been forgotten. */
  readonly unknown: Place[] = [];
  readonly #ncols: number;
  readonly #span: number;
  /** The sightings of a card that was already known elsewhere. Only these can complete a pair. */
  readonly #repeats: Sighting[] = [];

  /** Starts from what `view` shows, and remembers up to `span` cards from then on. */
  constructor(view: View, span: number) {
    this.#ncols = view.cells[0]!.length;
    this.#span = span;
    const up: Sighting[] = [];
    let cell = 0;
    for (const row of view.cells) {
      for (const seen of row) {
        if (seen.state === "down") this.unknown.push({ cell });
        if (seen.state === "up") up.push({ cell, card: seen.card });
        cell++;
      }
    }
    if (up.length === 1) this.faceUp = up[0];
    else for (const sighting of up) this.#remember(sighting);
  }

  /** Takes in a flip. One that was shown before loses no card, and brings back none that has gone. */
  see({ position, card, outcome }: Flip): void {
    const { faceUp, known, unknown } = this;
    const cell = position[0] * this.#ncols + position[1];
    if (cell === faceUp?.cell) return;
    const wasDown = remove(known, cell) || remove(unknown, cell);

    this.faceUp = undefined;
    if (wasDown && outcome === "match") return;
    if (faceUp) this.#remember(faceUp);
    if (wasDown && outcome === "miss") this.#remember({ cell, card });
    if (wasDown && outcome === "first") this.faceUp = { cell, card };
  }

  /** The cell where a face-down `card` is known to be. */
  find(card: string): number | undefined {
    return this.known.find((sighting) => sighting.card === card)?.cell;
  }

  /** The cell of the later card of a known pair. */
  findPair(): number | undefined {
    while (this.#repeats.length > 0) {
      const repeat = this.#repeats[0]!;
      if (this.known.includes(repeat) && this.find(repeat.card) !== repeat.cell) return repeat.cell;
      // One of its two cards has since been flipped or forgotten.
      this.#repeats.shift();
    }
    return undefined;
  }

  positionOf(cell: number): Position {
    return [Math.floor(cell / this.#ncols), cell % this.#ncols];
  }

  #remember(sighting: Sighting): void {
    if (this.find(sighting.card) !== undefined) this.#repeats.push(sighting);
    this.known.push(sighting);
    if (this.known.length > this.#span) this.unknown.push(this.known.shift()!);
  }
}

/** Says whether the cell was there. The rest keep their order, on which a seed's games depend. */
function remove(places: Place[], cell: number): boolean {
  const index = places.findIndex((place) => place.cell === cell);
  if (index === -1) return false;
  // This is `splice`, without the cost of the array that it returns.
  for (let i = index + 1; i < places.length; i++) places[i - 1] = places[i]!;
  places.pop();
  return true;
}
