// The preconditions of `Memory`. Those of one position or one card stand in position.ts and card.ts.
import { valueText } from "../value-text.js";
import { EMPTY } from "./card.js";
import { positionText, samePosition, type Dimensions, type Position } from "./position.js";

export function checkDimensions(nfils: number, ncols: number): void {
  if ([nfils, ncols].every((length) => Number.isSafeInteger(length) && length > 0)) return;
  throw new RangeError(
    `Cannot make a ${valueText(nfils)}x${valueText(ncols)} board: give two positive whole numbers`,
  );
}

export function checkTurn(board: { get(pos: Position): string }, p: Position, q: Position): void {
  for (const pos of [p, q]) checkOccupied(board.get(pos), pos);
  if (samePosition(p, q)) {
    throw new RangeError(`Cannot flip ${positionText(p)} twice: choose two different cards`);
  }
}

export function checkOccupied(card: string, pos: Position): void {
  if (card === EMPTY)
    throw new RangeError(`Cannot flip ${positionText(pos)}: there is no card there`);
}

/** Checks the outline of a saved board. Placing its cards checks each position and each card. */
export function checkJson(
  json: unknown,
): asserts json is Dimensions & { cards: [Position, string][] } {
  const refusal = (reason: string): string => `Cannot restore the board: ${reason}`;
  const { nfils, ncols, cards } = (json ?? {}) as Record<string, unknown>;
  if (typeof nfils !== "number" || typeof ncols !== "number" || !Array.isArray(cards)) {
    throw new TypeError(refusal("it must have the numbers nfils and ncols, and an array of cards"));
  }
  const seen = new Set<string>();
  for (const entry of cards as unknown[]) {
    if (!Array.isArray(entry) || entry.length !== 2) {
      throw new TypeError(refusal(`${valueText(entry)} is not [position, card]`));
    }
    const place = valueText(entry[0]);
    if (entry[1] === EMPTY) throw new RangeError(refusal(`* at ${place} is not a card`));
    if (seen.has(place)) throw new RangeError(refusal(`${place} is given twice`));
    seen.add(place);
  }
}
