import { EMPTY } from "./card.js";
import { Memory } from "./memory.js";
import { mapCells, positionText, samePosition, type Position } from "./position.js";
import type { Cell, Flip, View } from "./view.js";

const MOST_PLAYERS = 4;

/** A whole game, one flip at a time. */
export class MemoryGame {
  readonly #board: Memory;
  readonly #scores: number[];
  readonly #distinctPairs: boolean;
  #player = 0;
  #turns = 0;
  /** The first card of a turn that is half played. */
  #first: Position | undefined;
  /** The last turn's two cards, for as long as they are left face up. */
  #missed: Position[] = [];

  /**
   * Starts a game for 1 to 4 players on a copy of `board`, of up to 10,000 cells.
   * Every symbol must appear an even number of times.
   */
  constructor(board: Memory, players: number = 2) {
    if (!Number.isInteger(players) || players < 1 || players > MOST_PLAYERS) {
      throw new RangeError(`Cannot seat ${players} players: the game is for 1 to ${MOST_PLAYERS}`);
    }
    this.#scores = new Array<number>(players).fill(0);
    this.#board = new Memory(board.nfils, board.ncols);
    const copies = new Map<string, number>();
    for (const position of mapCells(board, (each) => each).flat()) {
      const card = board.get(position);
      this.#board.set(position, card);
      if (card !== EMPTY) copies.set(card, (copies.get(card) ?? 0) + 1);
    }
    checkEnds(copies);
    this.#distinctPairs = 2 * copies.size === board.size;
  }

  /** Whose turn it is, counted from 0. */
  get player(): number {
    return this.#player;
  }

  /** Whether the table is empty. */
  get finished(): boolean {
    return this.#board.size === 0;
  }

  /**
   * Turns over a card for the current player, after hiding any missed pair.
   * Throws a `RangeError`, and changes nothing, unless there is a card there that can be turned.
   */
  flip(pos: Position): Flip {
    const card = this.#board.get(pos);
    const first = this.#first;
    if (card === EMPTY) {
      throw new RangeError(`Cannot flip ${positionText(pos)}: there is no card there`);
    }
    if (first && samePosition(first, pos)) {
      throw new RangeError(`Cannot flip ${positionText(pos)}: it is already face up`);
    }

    this.hideMiss();
    const player = this.#player;
    const position: Position = [pos[0], pos[1]];
    this.#first = first ? undefined : position;
    const outcome = first ? this.#endTurn(first, position) : "first";
    return { player, position: [...position], card, outcome };
  }

  /** Turns a missed pair face down again. It does nothing if there is none. */
  hideMiss(): void {
    this.#missed = [];
  }

  /** What the players see now. It gives away no card that is face down. */
  view(): View {
    const best = Math.max(...this.#scores);
    const leaders = [...this.#scores.keys()].filter((player) => this.#scores[player] === best);
    return {
      cells: mapCells(this.#board, (position) => this.#cell(position)),
      player: this.#player,
      scores: [...this.#scores],
      turns: this.#turns,
      finished: this.finished,
      winners: this.finished ? leaders : [],
      distinctPairs: this.#distinctPairs,
    };
  }

  #endTurn(first: Position, second: Position): "match" | "miss" {
    const before = this.#board.size;
    this.#board.capgira(first, second);
    this.#turns++;
    if (this.#board.size < before) {
      this.#scores[this.#player]! += 2;
      return "match";
    }
    this.#missed = [first, second];
    this.#player = (this.#player + 1) % this.#scores.length;
    return "miss";
  }

  #cell(position: Position): Cell {
    const card = this.#board.get(position);
    if (card === EMPTY) return { state: "empty" };
    const faceUp = this.#first ? [this.#first] : this.#missed;
    return faceUp.some((up) => samePosition(up, position))
      ? { state: "up", card }
      : { state: "down" };
  }
}

function checkEnds(copies: ReadonlyMap<string, number>): void {
  if (copies.size === 0) throw new RangeError("Cannot play on a board with no cards");
  const odd = [...copies.keys()].filter((card) => copies.get(card)! % 2 === 1);
  if (odd.length === 0) return;
  throw new RangeError(
    `Cannot play: there is an odd number of ${odd.map((card) => `"${card}"`).join(", ")}, ` +
      "so the game could never end",
  );
}
