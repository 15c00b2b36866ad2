import type { Carta } from "@tapete/card-adt";
import { parseDeck } from "./deck/parse-deck.js";

/** A game as plain data, to store or to send. */
export interface SavedSolitario {
  readonly version: 1;
  /** The deck as it was dealt, as in `2o 1c 1o`. */
  readonly deal: string;
  /** How many steps have been made. The rule leaves no choice, so their number says it all. */
  readonly moves: number;
}

/** Checks data that should be a {@link SavedSolitario}, and reads its deal. */
export function readSaved(saved: unknown): { baraja: Carta[]; moves: number } {
  if (typeof saved !== "object" || saved === null) {
    throw new TypeError(refusal("the data", saved, "an object, as JSON.parse gives"));
  }
  const { version, deal, moves } = saved as Record<string, unknown>;
  if (typeof version !== "number") throw new TypeError(refusal("version", version, "1"));
  if (version > 1) {
    throw new RangeError(
      `Cannot restore the game: version ${version} needs a later @tapete/solitaire`,
    );
  }
  if (version !== 1) throw new RangeError(refusal("version", version, "1"));
  if (typeof deal !== "string") throw new TypeError(refusal("deal", deal, 'text such as "2o 1o"'));
  if (typeof moves !== "number") throw new TypeError(refusal("moves", moves, "a number"));
  if (!Number.isInteger(moves) || moves < 0) {
    throw new RangeError(refusal("moves", moves, "a whole number, at least 0"));
  }
  // A game may be dealt no cards, though parseDeck takes an empty text for a mistake.
  return { baraja: deal === "" ? [] : parseDeck(deal), moves };
}

function refusal(field: string, value: unknown, wanted: string): string {
  return `Cannot restore the game: ${field} is ${valueText(value)}, and must be ${wanted}`;
}

function valueText(value: unknown): string {
  if (value === undefined) return "missing";
  if (value === null || typeof value === "number") return String(value);
  return `of type ${Array.isArray(value) ? "array" : typeof value}`;
}
