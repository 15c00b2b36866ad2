import { characters, EMPTY, toCard } from "./card.js";
import { mapCells, numberText, positionText, samePosition, type Position } from "./position.js";

/** The cards on the table. A call that is refused throws, and leaves the board as it was. */
export class Memory {
  readonly #nfils: number;
  readonly #ncols: number;
  /** Only the occupied positions, so the board's size costs nothing. */
  readonly #cards = new Map<string, string>();

  /** Makes a board with no cards. */
  constructor(nfils: number, ncols: number) {
    if (![nfils, ncols].every((length) => Number.isSafeInteger(length) && length > 0)) {
      throw new RangeError(
        `Cannot make a ${numberText(nfils)}x${numberText(ncols)} board: give two positive whole numbers`,
      );
    }
    this.#nfils = nfils;
    this.#ncols = ncols;
  }

  /** The number of rows. */
  get nfils(): number {
    return this.#nfils;
  }

  /** The number of columns. */
  get ncols(): number {
    return this.#ncols;
  }

  /** The number of cards on the board. */
  get size(): number {
    return this.#cards.size;
  }

  /** The card at a position, or `*` if there is none. */
  get(pos: Position): string {
    return this.#cards.get(this.#key(pos)) ?? EMPTY;
  }

  /** Puts a card, which is one visible character, at a position. `*` empties the position. */
  set(pos: Position, carta: string): void {
    if (carta === EMPTY) this.#cards.delete(this.#key(pos));
    else this.#cards.set(this.#key(pos), toCard(carta));
  }

  /** Sets row `i`, from left to right, to the characters of `s`. */
  omplir(s: string, i: number): void {
    if (!isIndex(i, this.#nfils)) {
      throw new RangeError(
        `Cannot fill row ${numberText(i)}: the board has rows 0 to ${this.#nfils - 1}`,
      );
    }
    if (typeof s !== "string") {
      throw new TypeError(`Cannot fill row ${i}: ${String(s)} is not a string`);
    }
    const cards = characters(s).map(toCard);
    if (cards.length !== this.#ncols) {
      throw new RangeError(
        `Cannot fill row ${i}: "${s}" has ${cards.length} cards, the board has ${this.#ncols} columns`,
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

  #cardAt(pos: Position): string {
    const card = this.get(pos);
    if (card !== EMPTY) return card;
    throw new RangeError(`Cannot flip ${positionText(pos)}: there is no card there`);
  }

  /** A Map compares arrays by identity, and `f * ncols + c` can overflow, so the key is text. */
  #key(pos: Position): string {
    if (!Array.isArray(pos) || pos.length !== 2) {
      throw new TypeError(`Cannot use ${String(pos)} as a position: give [row, column]`);
    }
    if (!isIndex(pos[0], this.#nfils) || !isIndex(pos[1], this.#ncols)) {
      throw new RangeError(
        `Cannot use ${positionText(pos)}: the board has rows 0 to ${this.#nfils - 1} ` +
          `and columns 0 to ${this.#ncols - 1}`,
      );
    }
    return `${pos[0]},${pos[1]}`;
  }
}

function isIndex(value: number, length: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < length;
}
