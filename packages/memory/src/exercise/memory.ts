import { CARDS, DIMENSIONS } from "../keys.js";
import { EMPTY, toCard, toRow } from "./card.js";
import { checkDimensions, checkJson, checkTurn } from "./checks.js";
import { keyOf, mapCells, positionsOf, type Dimensions, type Position } from "./position.js";

/** The cards on the table. A call that is refused throws, and leaves the board as it was. */
export class Memory {
  /** @internal */
  private readonly [DIMENSIONS]: Dimensions;
  /** @internal The dictionary, from a position to its card. An empty position has no entry. */
  private readonly [CARDS] = new Map<string, string>();

  /** Makes a board with no cards. */
  constructor(nfils: number, ncols: number) {
    checkDimensions(nfils, ncols);
    this[DIMENSIONS] = { nfils, ncols };
  }

  /** The number of rows. */
  get nfils(): number {
    return this[DIMENSIONS].nfils;
  }

  /** The number of columns. */
  get ncols(): number {
    return this[DIMENSIONS].ncols;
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

  /** The number of cards on the board. */
  get size(): number {
    return this[CARDS].size;
  }

  /** Sets row `i`, from left to right, to the characters of `s`. */
  omplir(s: string, i: number): void {
    toRow(this, s, i).forEach((carta, c) => this.set([i, c], carta));
  }

  /** Plays a turn: turns over the cards at `p` and `q`, and removes them if they match. */
  capgira(p: Position, q: Position): void {
    checkTurn(this, p, q);
    if (this.get(p) === this.get(q)) {
      this.set(p, EMPTY);
      this.set(q, EMPTY);
    }
  }

  // The exercise ends here. The rest prints, saves and restores a board.

  /** The rows, one a line, with `*` for an empty cell. Throws above 10,000 cells. */
  toString(): string {
    const rows = mapCells(this, (pos) => this.get(pos));
    return rows.map((row) => row.join("")).join("\n");
  }

  /** The board as plain data, at any size: each card with its position, by rows. */
  toJSON(): { nfils: number; ncols: number; cards: [Position, string][] } {
    const positions = positionsOf(this[CARDS].keys());
    return { ...this[DIMENSIONS], cards: positions.map((pos) => [pos, this.get(pos)]) };
  }

  /** Restores what `toJSON()` gave. Damaged data throws a `TypeError` or a `RangeError`. */
  static from(json: unknown): Memory {
    checkJson(json);
    const board = new Memory(json.nfils, json.ncols);
    for (const [pos, carta] of json.cards) board.set(pos, carta);
    return board;
  }
}
