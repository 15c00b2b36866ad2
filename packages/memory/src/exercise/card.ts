import { valueText } from "../value-text.js";
import { isIndex, type Dimensions } from "./position.js";

/** A cell with no card in it. It is not a card face down. */
export const EMPTY = "*";

/** The pictures that are dealt. Like ASCII, each is a card as it stands, with nothing to compose. */
const PICTURE = /^[🌀-🗿]$/u;
/** Has something to see, and nothing that a terminal would obey. */
const VISIBLE = /^(?=.*[\p{L}\p{N}\p{P}\p{S}\p{Co}\p{Extended_Pictographic}])\P{Cc}+$/u;
/** Node's segmenter copies its whole input for every character, so it is given a piece at a time. */
const PIECE_LENGTH = 256;
/** In code units. The longest emoji has 15, but accents can be piled on a letter without end. */
const LONGEST_CARD = 1024;

let segmenter: Intl.Segmenter | undefined;

/** Splits text into characters as a person sees them: a flag, or a letter and its accent, is one. */
export function characters(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  const found: string[] = [];
  for (let at = 0; at < text.length; at += PIECE_LENGTH) {
    // A cut can split a character, and one of its code points too, so the last two are read again.
    const piece = found.splice(-2).join("") + text.slice(at, at + PIECE_LENGTH);
    for (const { segment } of segmenter.segment(piece)) found.push(segment);
  }
  return found;
}

/** Checks a card, and composes it (NFC) so that two spellings of one character match. */
export function toCard(text: string): string {
  if (typeof text !== "string") {
    throw new TypeError(`Cannot use ${valueText(text)} as a card: it must be a string`);
  }
  if ((text.length === 1 && text >= "!" && text <= "~") || PICTURE.test(text)) return text;
  if (text.length <= LONGEST_CARD) {
    const card = text.normalize();
    if (VISIBLE.test(card) && characters(card).length === 1) return card;
  }
  throw new RangeError(`Cannot use ${valueText(text)} as a card: it must be one visible character`);
}

/** Splits `s` into the cards of row `i`. All are checked first, so no row is left half filled. */
export function toRow({ nfils, ncols }: Dimensions, s: string, i: number): string[] {
  const refusal = (reason: string): string => `Cannot fill row ${valueText(i)}: ${reason}`;
  if (!isIndex(i, nfils)) throw new RangeError(refusal(`the board has rows 0 to ${nfils - 1}`));
  if (typeof s !== "string") throw new TypeError(refusal(`${valueText(s)} is not a string`));
  if (s.length > LONGEST_CARD * (ncols + 1)) {
    throw new RangeError(refusal(`${valueText(s)} is too long for ${ncols} columns`));
  }
  const cards = characters(s).map(toCard);
  if (cards.length === ncols) return cards;
  throw new RangeError(
    refusal(`${valueText(s)} has ${cards.length} cards, the board has ${ncols} columns`),
  );
}
