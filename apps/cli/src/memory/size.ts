import { InvalidArgumentError } from "commander";

export interface Size {
  readonly nfils: number;
  readonly ncols: number;
}

const LONGEST_SIDE = 20;

export function parseSize(text: string): Size {
  const [, nfils, ncols] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text) ?? [];
  if (nfils === undefined) throw new InvalidArgumentError("Give rows and columns, such as 4x6.");
  return withinLimit({ nfils: Number(nfils), ncols: Number(ncols) });
}

export function withinLimit<Board extends Size>(board: Board): Board {
  if (Math.max(board.nfils, board.ncols) <= LONGEST_SIDE) return board;
  throw new InvalidArgumentError(
    `A board goes up to ${LONGEST_SIDE}x${LONGEST_SIDE}, and this is ${board.nfils}x${board.ncols}.`,
  );
}
