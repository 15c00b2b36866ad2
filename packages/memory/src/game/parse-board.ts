import { characters } from "../exercise/card.js";
import { Memory } from "../exercise/memory.js";
import { valueText } from "../value-text.js";

/**
 * Reads a board: a row a line and a character a card, with `*` for an empty cell. Empty lines are
 * skipped. A row's cards may all be separated by spaces, tabs, commas or semicolons, and may be in
 * double quotes, so none of those can be a card here.
 */
export function parseBoard(text: string): Memory {
  const rows = text
    .split(/\r\n|\r|\n/)
    .map((row, index) => ({ line: index + 1, cards: cardsOf(row, index + 1) }))
    .filter(({ cards }) => cards !== "");
  const [first] = rows;
  if (first === undefined) throw refusal("it has no rows");

  const board = new Memory(rows.length, characters(first.cards).length);
  rows.forEach(({ line, cards }, f) => {
    const { length } = characters(cards);
    if (length !== board.ncols) {
      throw refusal(
        `line ${line} (${valueText(cards)}) is ${length} wide, ` +
          `but line ${first.line} (${valueText(first.cards)}) is ${board.ncols}`,
      );
    }
    board.omplir(cards, f);
  });
  return board;
}

/** A row with its separators taken out. */
function cardsOf(row: string, line: number): string {
  // A decoder writes this in place of any bytes that it cannot read, so different cards would match.
  if (row.includes("\uFFFD"))
    throw refusal(`line ${line} has a damaged character. Save it as UTF-8`);

  const cells = row
    .split(/[,;\t]/.test(row) ? /[,;\t]/ : /(?<=\S)\s+(?=\S)/)
    .map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
  while (cells.at(-1) === "") cells.pop();
  // A blank between cards could be meant as a gap, and dropping it would move the cards after it.
  const isClear = cells.length <= 1 || cells.every((cell) => characters(cell).length === 1);
  if (isClear && !/["\s]/.test(cells.join(""))) return cells.join("");
  throw refusal(
    `line ${line} (${valueText(row.trim())}) must separate all its cards or none, with * for an empty cell`,
  );
}

function refusal(reason: string): RangeError {
  return new RangeError(`Cannot read the board: ${reason}`);
}
