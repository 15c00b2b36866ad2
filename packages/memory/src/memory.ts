import { characters, EMPTY, LONGEST_CARD, toCard } from "./card.js";
import { CARDS, NCOLS, NFILS } from "./keys.js";
import {
  isIndex,
  keyOf,
  mapCells,
  positionOf,
  positionText,
  samePosition,
  type Position,
  type PositionKey,
} from "./position.js";
import { valueText } from "./value-text.js";

/** The cards on the table. A call that is refused throws, and leaves the board as it was. */
export class Memory {
  /** @internal */
  private readonly [NFILS]: number;
  /** @internal */
  private readonly [NCOLS]: number;
  /** @internal Only the occupied positions, so the board's size costs nothing. */
  private readonly [CARDS] = new Map<PositionKey, string>();

  /** Makes a board with no cards. */
  constructor(nfils: number, ncols: number) {
    if (![nfils, ncols].every((length) => Number.isSafeInteger(length) && length > 0)) {
      throw new RangeError(
        `Cannot make a ${valueText(nfils)}x${valueText(ncols)} board: give two positive whole numbers`,
      );
    }
    this[NFILS] = nfils;
    this[NCOLS] = ncols;
  }

  /** The number of rows. */
  get nfils(): number {
    return this[NFILS];
  }

  /** The number of columns. */
  get ncols(): number {
    return this[NCOLS];
  }

  /** The number of cards on the board. */
  get size(): number {
    return this[CARDS].size;
  }

  /** The card at a position, or `*` if there is none. */
  get(pos: Position): string {
    return this[CARDS].get(keyOf(this, pos)) ?? EMPTY;
  }

  /** Puts a card, which is one visible character, at a position. `*` empties the position. */
  set(pos: Position, carta: string): void {
    if (carta === EMPTY) this[CARDS].delete(keyOf(this, pos));
    else this[CARDS].set(keyOf(this, pos), toCard(carta));
  }

  /** Sets row `i`, from left to right, to the characters of `s`. */
  omplir(s: string, i: number): void {
    if (!isIndex(i, this.nfils)) {
      throw new RangeError(
        `Cannot fill row ${valueText(i)}: the board has rows 0 to ${this.nfils - 1}`,
      );
    }
    if (typeof s !== "string") {
      throw new TypeError(`Cannot fill row ${i}: ${valueText(s)} is not a string`);
    }
    if (s.length > LONGEST_CARD * (this.ncols + 1)) {
      throw new RangeError(
        `Cannot fill row ${i}: ${valueText(s)} is too long for ${this.ncols} columns`,
      );
    }
    const cards = characters(s).map(toCard);
    if (cards.length !== this.ncols) {
      throw new RangeError(
        `Cannot fill row ${i}: ${valueText(s)} has ${cards.length} cards, the board has ${this.ncols} columns`,
      );
    }
    cards.forEach((card, c) => this.set([i, c], card));
  }

  /** Plays a turn: turns over the cards at `p` and `q`, and removes them if they match. */
  capgira(p: Position, q: Position): void {
    const match = this.#cardAt(p) === this.#cardAt(q);
    if (samePosition(p, q)) {
      throw new RangeError(`Cannot flip ${positionText(p)} twice: choose two different cards`);
    }
    if (match) {
      this.set(p, EMPTY);
      this.set(q, EMPTY);
    }
  }

  /** The rows, one a line, with `*` for an empty cell. Throws above 10,000 cells. */
  toString(): string {
    return mapCells(this, (pos) => this.get(pos))
      .map((row) => row.join(""))
      .join("\n");
  }

  /** The board as plain data, at any size: each card with its position, by rows. */
  toJSON(): { nfils: number; ncols: number; cards: [Position, string][] } {
    const cards = [...this[CARDS]].map(([key, card]): [Position, string] => [
      positionOf(this, key),
      card,
    ]);
    cards.sort(([p], [q]) => p[0] - q[0] || p[1] - q[1]);
    return { nfils: this.nfils, ncols: this.ncols, cards };
  }

  #cardAt(pos: Position): string {
    const card = this.get(pos);
    if (card !== EMPTY) return card;
    throw new RangeError(`Cannot flip ${positionText(pos)}: there is no card there`);
  }
}
