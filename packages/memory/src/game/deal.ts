import { drawIndex } from "../draw.js";
import { EMPTY, toCard } from "../exercise/card.js";
import { Memory } from "../exercise/memory.js";
import { valueText } from "../value-text.js";

/**
 * Letters, which every font has, then animals, food and other objects: 200 in all. Each picture is
 * two terminal cells wide. What a seed deals depends on this order.
 */
const SYMBOLS = ["AZ", "🐀🐾", "🍅🍼", "🌰🌵", "🌷🍄", "👑👣", "🎀🎏"].flatMap(run);

/**
 * Deals a shuffled board of distinct pairs, on an even number of cells. It takes as many `symbols`
 * as it needs, from the first. The default ones are enough for 400 cells.
 */
export function dealBoard(
  nfils: number,
  ncols: number,
  random: () => number = Math.random,
  symbols: readonly string[] = SYMBOLS,
): Memory {
  const board = new Memory(nfils, ncols);
  const cells = nfils * ncols;
  const refusal = (reason: string): string => `Cannot deal ${nfils}x${ncols}: ${reason}`;
  if (!Array.isArray(symbols)) throw new TypeError(refusal("symbols must be an array"));
  if (cells > 2 * symbols.length) {
    throw new RangeError(refusal(`there are symbols for ${2 * symbols.length} cells`));
  }
  if (cells % 2 === 1) throw new RangeError(refusal("pairs need an even number of cells"));

  const cards: string[] = [];
  for (const card of symbols.slice(0, cells / 2).map(toCard)) {
    if (card === EMPTY) throw new RangeError(refusal("* is an empty cell"));
    if (cards.includes(card)) throw new RangeError(refusal(`${valueText(card)} is given twice`));
    cards.push(card, card);
  }
  // Fisher-Yates: each cell in turn takes one of the cards that are left.
  for (let i = 0; i < cells - 1; i++) {
    const j = i + drawIndex(cells - i, random);
    [cards[i], cards[j]] = [cards[j]!, cards[i]!];
  }
  cards.forEach((card, i) => board.set([Math.floor(i / ncols), i % ncols], card));
  return board;
}

/** The characters of Unicode from one to another, both inclusive. */
function run(ends: string): string[] {
  const [first = 0, last = 0] = Array.from(ends, (end) => end.codePointAt(0));
  return Array.from({ length: last - first + 1 }, (_, i) => String.fromCodePoint(first + i));
}
