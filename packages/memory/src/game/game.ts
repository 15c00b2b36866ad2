import { EMPTY } from "../exercise/card.js";
import { checkOccupied } from "../exercise/checks.js";
import type { Memory } from "../exercise/memory.js";
import {
  checkPosition,
  mapCells,
  positionText,
  samePosition,
  type Dimensions,
  type Position,
} from "../exercise/position.js";
import { DEAL, HIDDEN, MOVES, SCORES } from "../keys.js";
import { valueText } from "../value-text.js";
import { boardOf, checkSaved, type SavedGame } from "./saved-game.js";
import type { Cell, Flip, View } from "./view.js";

const MOST_PLAYERS = 4;

/** A whole game, one flip at a time. */
export class MemoryGame {
  /** @internal */
  private readonly [DEAL]: string[][];
  /** @internal */
  private readonly [MOVES]: Position[] = [];
  /** @internal */
  private readonly [SCORES]: number[];
  /** @internal */
  private [HIDDEN] = false;

  readonly #size: Dimensions;
  /** The deal, less the pairs taken. Rows are much quicker to copy and read than a `Memory`. */
  readonly #table: string[][];
  readonly #distinctPairs: boolean;
  #cardsLeft: number;
  #player = 0;

  /**
   * Starts a game for 1 to 4 players on a copy of `board`, of up to 10,000 cells.
   * Every symbol must appear an even number of times.
   */
  constructor(board: Memory, players: number = 2) {
    if (!Number.isInteger(players) || players < 1 || players > MOST_PLAYERS) {
      throw new RangeError(
        `Cannot seat ${valueText(players)} players: give a whole number from 1 to ${MOST_PLAYERS}`,
      );
    }
    this[SCORES] = new Array<number>(players).fill(0);
    this[DEAL] = mapCells(board, (position) => board.get(position));
    this.#size = { nfils: board.nfils, ncols: board.ncols };
    this.#table = this[DEAL].map((row) => [...row]);
    this.#cardsLeft = board.size;
    this.#distinctPairs = 2 * countSymbols(this[DEAL]) === board.size;
  }

  /**
   * Restores what `toJSON()` gave, by playing its moves again. Damaged data or a later version
   * throws a `TypeError` or a `RangeError` that names the cause.
   */
  static from(saved: unknown): MemoryGame {
    let game: MemoryGame | undefined;
    try {
      checkSaved(saved);
      game = new MemoryGame(boardOf(saved), saved.players);
      for (const move of saved.moves) game.flip(move);
      if (saved.hidden) game.hideMiss();
      return game;
    } catch (error) {
      const part = game ? `move ${game[MOVES].length + 1} of the game` : "the game";
      const Refusal = error instanceof RangeError ? RangeError : TypeError;
      throw new Refusal(`Cannot restore ${part}: ${(error as Error).message}`);
    }
  }

  /** Whose turn it is, counted from 0. */
  get player(): number {
    return this.#player;
  }

  /** Whether the table is empty. */
  get finished(): boolean {
    return this.#cardsLeft === 0;
  }

  /**
   * Turns over a card for the current player, after hiding any missed pair.
   * Throws a `RangeError`, and changes nothing, unless there is a card there that can be turned.
   */
  flip(pos: Position): Flip {
    checkPosition(this.#size, pos);
    const card = this.#cardAt(pos);
    const first = this.#first;
    checkOccupied(card, pos);
    if (first && samePosition(first, pos)) {
      throw new RangeError(`Cannot flip ${positionText(pos)}: it is already face up`);
    }

    this[MOVES].push(copyOf(pos));
    this[HIDDEN] = false;
    const player = this.#player;
    const outcome = first ? this.#endTurn(first, pos) : "first";
    return { player, position: copyOf(pos), card, outcome };
  }

  /** Turns a missed pair face down again, or drops `taken` from the view. Mid-turn it does nothing. */
  hideMiss(): void {
    if (this[MOVES].length > 0 && !this.#first) this[HIDDEN] = true;
  }

  /** What the players see now. It gives away no card that is face down. */
  view(): View {
    const shown = this[HIDDEN] ? [] : this[MOVES].slice(this.#first ? -1 : -2);
    const taken = this.#taken(shown);
    const cells = this.#table.map((row) =>
      row.map((card): Cell => ({ state: card === EMPTY ? "empty" : "down" })),
    );
    if (!taken)
      for (const [f, c] of shown) cells[f]![c] = { state: "up", card: this.#table[f]![c]! };
    return {
      cells,
      player: this.#player,
      scores: [...this[SCORES]],
      turns: Math.floor(this[MOVES].length / 2),
      finished: this.finished,
      winners: this.finished ? leaders(this[SCORES]) : [],
      distinctPairs: this.#distinctPairs,
      ...(taken && { taken }),
    };
  }

  /** The game as plain data, which `MemoryGame.from` restores. */
  toJSON(): SavedGame {
    return {
      version: 1,
      players: this[SCORES].length,
      deal: this[DEAL].map((row) => [...row]),
      moves: this[MOVES].map(copyOf),
      hidden: this[HIDDEN],
    };
  }

  /** The first card of a turn that is half played. */
  get #first(): Position | undefined {
    return this[MOVES].length % 2 === 1 ? this[MOVES].at(-1) : undefined;
  }

  #cardAt(position: Position): string {
    return this.#table[position[0]]![position[1]]!;
  }

  #endTurn(first: Position, second: Position): "match" | "miss" {
    if (this.#cardAt(first) !== this.#cardAt(second)) {
      this.#player = (this.#player + 1) % this[SCORES].length;
      return "miss";
    }
    this.#table[first[0]]![first[1]] = EMPTY;
    this.#table[second[0]]![second[1]] = EMPTY;
    this.#cardsLeft -= 2;
    this[SCORES][this.#player]! += 2;
    return "match";
  }

  #taken([p, q]: readonly Position[]): View["taken"] {
    if (!p || !q || this.#cardAt(p) !== EMPTY) return undefined;
    return { card: this[DEAL][p[0]]![p[1]]!, positions: [copyOf(p), copyOf(q)] };
  }
}

function leaders(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  return scores.map((_, player) => player).filter((player) => scores[player] === best);
}

function copyOf(position: Position): Position {
  return [position[0], position[1]];
}

/** Counts the different cards of a deal, and refuses one that could not be played to its end. */
function countSymbols(deal: readonly string[][]): number {
  const copies = new Map<string, number>();
  for (const row of deal) for (const card of row) copies.set(card, (copies.get(card) ?? 0) + 1);
  copies.delete(EMPTY);
  if (copies.size === 0) throw new RangeError("Cannot play on a board with no cards");
  const odd = [...copies.keys()].filter((card) => copies.get(card)! % 2 === 1);
  if (odd.length === 0) return copies.size;
  throw new RangeError(
    `Cannot play: there is an odd number of ${odd.map(valueText).join(", ")}, so the game could never end`,
  );
}
