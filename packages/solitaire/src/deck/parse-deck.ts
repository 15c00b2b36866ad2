import type { Carta } from "@tapete/card-adt";
import { parseCard } from "./card-text.js";
import { checkPlayable } from "./playable.js";

/** Anything between separators. Quotes count as separators, since spreadsheets add them. */
const WORD = /[^\s,;"]+/g;
const LONGEST_QUOTE = 20;

/**
 * Reads a deck such as `1o 2O, 1c`, in any letter case, with white space, commas or semicolons
 * between cards. Throws a `RangeError` that names an unknown, repeated or missing card.
 */
export function parseDeck(text: string): Carta[] {
  const baraja = text.split(/\r\n|\r|\n/).flatMap((line, index) =>
    (line.match(WORD) ?? []).map((word) => {
      const card = parseCard(word);
      if (card !== undefined) return card;
      throw new RangeError(
        `Cannot read the deck: ${JSON.stringify(word.slice(0, LONGEST_QUOTE))} on line ${index + 1} ` +
          "is not a card. Write a number from 1 to 12 and o, c, e or b, as in 12b",
      );
    }),
  );
  if (baraja.length === 0) throw new RangeError("Cannot read the deck: it has no cards");
  checkPlayable(baraja);
  return baraja;
}
