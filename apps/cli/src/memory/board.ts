import type { Flip, Position, View } from "@tapete/memory";
import { paint, type Style } from "@tapete/terminal";
import { drawCard } from "../terminal/card.js";
import { centred, sideBySide, type Block, type WindowSize } from "../terminal/layout.js";
import { isAt } from "./cursor.js";

/** All that the cards show. */
export interface BoardState {
  readonly view: View;
  /** How the last flip went, which colours the cards that are face up. */
  readonly outcome: Flip["outcome"] | undefined;
  readonly cursor: Position | undefined;
}

/** One cell, ready to be drawn at any size. */
interface Spot {
  /** `undefined` for a card face down, and "" for an empty cell. */
  readonly face: string | undefined;
  readonly hasCursor: boolean;
  readonly colour: Style;
}

const OUTCOME_COLOURS = { first: "yellow", match: "green", miss: "red" } as const;
/** Each card with its border, largest first. An odd size has a middle for the symbol. */
const CARD_SIZES: readonly WindowSize[] = [
  { columns: 19, rows: 11 },
  { columns: 15, rows: 9 },
  { columns: 11, rows: 7 },
  { columns: 7, rows: 5 },
  { columns: 5, rows: 3 },
  { columns: 4, rows: 1 },
];

/** The largest card with which the whole board fits in `room`, if any does. */
export function cardSize({ cells }: View, room: WindowSize): WindowSize | undefined {
  return CARD_SIZES.find(
    ({ columns, rows }) =>
      cells.length * rows <= room.rows && cells[0]!.length * columns <= room.columns,
  );
}

export function drawBoard(state: BoardState, size: WindowSize): Block {
  const draw = (spot: Spot): Block => (size.rows === 1 ? textCard(spot) : framedCard(spot, size));
  return state.view.cells.flatMap((row, f) =>
    sideBySide(row.map((_, c) => draw(spotAt(state, [f, c])))),
  );
}

function spotAt({ view: { cells, taken }, outcome, cursor }: BoardState, position: Position): Spot {
  const cell = cells[position[0]]![position[1]]!;
  const hasCursor = isAt(cursor, position);
  const colour = OUTCOME_COLOURS[outcome ?? "first"];
  if (cell.state === "up") return { face: cell.card, hasCursor, colour };
  if (taken?.positions.some((each) => isAt(each, position))) {
    return { face: taken.card, hasCursor, colour };
  }
  const face = cell.state === "empty" ? "" : undefined;
  return { face, hasCursor, colour: hasCursor ? "cyan" : "blue" };
}

function framedCard({ face, hasCursor, colour }: Spot, { columns, rows }: WindowSize): Block {
  if (face === "" && !hasCursor) return new Array<string>(rows).fill(" ".repeat(columns));
  const [width, height] = [columns - 2, rows - 2];
  const inside = Array.from({ length: height }, (_, line) => {
    if (face === undefined) return paint("░".repeat(width), colour);
    return line === (height - 1) / 2 ? paint(face, "bold") : "";
  });
  return drawCard(inside, {
    width,
    border: hasCursor ? "marked" : "plain",
    borderStyles: hasCursor ? [colour, "bold"] : [colour],
  });
}

function textCard({ face, hasCursor, colour }: Spot): Block {
  const inside = paint(centred(face ?? "░░", 2), colour, "bold");
  return [hasCursor ? `[${inside}]` : ` ${inside} `];
}
