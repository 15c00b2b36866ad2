import { Memory } from "../exercise/memory.js";
import { mapCells, type Position } from "../exercise/position.js";
import { valueText } from "../value-text.js";

/** A game as plain data, for JSON. It holds every card, so keep it from the players. */
export interface SavedGame {
  readonly version: 1;
  /** How many play. */
  readonly players: number;
  /** The board as the game began, by row and then column, with `*` for an empty cell. */
  readonly deal: readonly (readonly string[])[];
  /** Every flip so far, in order. To undo one, leave out the last. */
  readonly moves: readonly Position[];
  /** Whether `hideMiss()` has put the last turn's two cards out of sight. */
  readonly hidden: boolean;
}

/** Checks the version and the outline. Dealing the cards and playing the moves checks the rest. */
export function checkSaved(saved: unknown): asserts saved is SavedGame {
  const { version, players, deal, moves, hidden } = (saved ?? {}) as Record<string, unknown>;
  if (version === undefined) throw new TypeError(`${valueText(saved)} has no version`);
  if (version !== 1) {
    throw new RangeError(`it is version ${valueText(version)}, and this release reads version 1`);
  }
  if (typeof players !== "number") throw new TypeError("players must be a number");
  if (!isGrid(deal)) throw new TypeError("deal must be an array of rows of one length");
  if (!Array.isArray(moves)) throw new TypeError("moves must be an array");
  if (typeof hidden !== "boolean") throw new TypeError("hidden must be true or false");
}

/** The board that a saved game began with. */
export function boardOf({ deal }: SavedGame): Memory {
  const board = new Memory(deal.length, deal[0]?.length ?? 0);
  mapCells(board, ([f, c]) => board.set([f, c], deal[f]![c]!));
  return board;
}

function isGrid(rows: unknown): boolean {
  return (
    Array.isArray(rows) &&
    rows.every((row) => Array.isArray(row) && row.length === (rows[0] as unknown[]).length)
  );
}
