import { characters } from "./card.js";
import { Memory } from "./memory.js";

/** What people and spreadsheets put between cards. */
const SEPARATORS = /[\s,;"]/g;

/**
 * Reads a board as `Memory.toString()` writes it: a row a line, with `*` for an empty cell.
 * Empty lines are skipped, and so are spaces, commas, semicolons and quotes between cards.
 */
export function parseBoard(text: string): Memory {
  const rows = text
    .split(/\r\n|\r|\n/)
    .map((line, index) => ({ line: index + 1, cards: line.replace(SEPARATORS, "") }))
    .filter(({ cards }) => cards !== "");
  const [first] = rows;
  if (first === undefined) throw new RangeError("Cannot read the board: it has no rows");

  const board = new Memory(rows.length, characters(first.cards).length);
  rows.forEach(({ line, cards }, f) => {
    // A decoder writes this in place of any bytes that it cannot read, so different cards would match.
    if (cards.includes("\uFFFD")) {
      throw new RangeError(
        `Cannot read the board: line ${line} has a damaged character. Save it as UTF-8`,
      );
    }
    const { length } = characters(cards);
    if (length !== board.ncols) {
      throw new RangeError(
        `Cannot read the board: line ${line} ("${cards}") has ${length} cells, ` +
          `but line ${first.line} ("${first.cards}") has ${board.ncols}`,
      );
    }
    board.omplir(cards, f);
  });
  return board;
}
