import { drawIndex } from "./draw.js";
import { Memory } from "./memory.js";

/**
 * Letters, which every font has, then animals, food and other objects. Each run of pictures is
 * two terminal cells wide. What a seed deals depends on this order.
 */
const SYMBOL_RUNS = ["AZ", "🐀🐾", "🍅🍼", "🌰🌵", "🌷🍄", "👑👣", "🎀🎓"];
const MOST_CELLS = 400;

/** Deals a shuffled board of distinct pairs, with an even number of cells up to 400. */
export function dealBoard(
  nfils: number,
  ncols: number,
  random: () => number = Math.random,
): Memory {
  const board = new Memory(nfils, ncols);
  const cells = nfils * ncols;
  if (cells > MOST_CELLS) {
    throw new RangeError(
      `Cannot deal ${nfils}x${ncols}: there are symbols for ${MOST_CELLS} cells`,
    );
  }
  if (cells % 2 === 1) {
    throw new RangeError(`Cannot deal ${nfils}x${ncols}: pairs need an even number of cells`);
  }

  const cards = symbols(cells / 2).flatMap((symbol) => [symbol, symbol]);
  // Fisher-Yates: each cell in turn takes one of the cards that are left.
  for (let i = 0; i < cells - 1; i++) {
    const j = i + drawIndex(cells - i, random);
    [cards[i], cards[j]] = [cards[j]!, cards[i]!];
  }
  cards.forEach((card, i) => board.set([Math.floor(i / ncols), i % ncols], card));
  return board;
}

function symbols(count: number): string[] {
  const found: string[] = [];
  for (const [first = "", last = ""] of SYMBOL_RUNS) {
    for (let code = first.codePointAt(0)!; code <= last.codePointAt(0)!; code++) {
      if (found.length === count) return found;
      found.push(String.fromCodePoint(code));
    }
  }
  return found;
}
