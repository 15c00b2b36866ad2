/** A cell with no card in it. It is not a card face down. */
export const EMPTY = "*";

/** One code point that is a whole character by itself, so that the slow segmenter is spared. */
const SIMPLE = /^[\p{L}\p{N}\p{P}\p{S}]$/u;
/** Has something to see, and nothing that a terminal would obey. */
const VISIBLE = /^(?=.*[\p{L}\p{N}\p{P}\p{S}\p{Co}\p{Extended_Pictographic}])\P{Cc}+$/u;

let segmenter: Intl.Segmenter | undefined;

/** Splits text into characters as a person sees them: a flag, or a letter and its accent, is one. */
export function characters(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Checks a card, and composes it (NFC) so that two spellings of one character match. */
export function toCard(text: string): string {
  if (typeof text !== "string") {
    throw new TypeError(`Cannot use ${String(text)} as a card: it must be a string`);
  }
  const card = text.normalize();
  if (SIMPLE.test(card) || (VISIBLE.test(card) && characters(card).length === 1)) return card;
  throw new RangeError(
    `Cannot use ${JSON.stringify(text)} as a card: it must be one visible character`,
  );
}
