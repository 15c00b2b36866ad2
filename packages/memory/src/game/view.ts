import type { Position } from "../exercise/position.js";

/** One cell, as a player sees it. Only a card that is face up says what it is. */
export type Cell =
  | { readonly state: "empty" }
  | { readonly state: "down" }
  | { readonly state: "up"; readonly card: string };

/** All that a player at the table can see, as plain data. */
export interface View {
  /** By row, then column. */
  readonly cells: readonly (readonly Cell[])[];
  /** Whose turn it is, counted from 0. */
  readonly player: number;
  /** The cards that each player has taken. */
  readonly scores: readonly number[];
  /** The turns completed so far. A turn is two flips. */
  readonly turns: number;
  readonly finished: boolean;
  /** The players with most cards: nobody until the game has finished, and several in a draw. */
  readonly winners: readonly number[];
  /** Whether the deck has every symbol exactly twice, which players know before they start. */
  readonly distinctPairs: boolean;
  /** The pair just taken, whose cells are already empty. It lasts until `hideMiss()` or the next flip. */
  readonly taken?: { readonly card: string; readonly positions: readonly [Position, Position] };
}

/** One card turned over, as everyone at the table sees it. */
export interface Flip {
  /** Who turned it. */
  readonly player: number;
  readonly position: Position;
  readonly card: string;
  /** `first` waits for a second card. A `match` keeps the pair and the turn; a `miss` passes it. */
  readonly outcome: "first" | "match" | "miss";
}
