import type { Flip, Position, View } from "@tapete/memory";
import { drawCard } from "../terminal/card.js";
import {
  centred,
  fits,
  inRows,
  sideBySide,
  type Block,
  type WindowSize,
} from "../terminal/layout.js";
import { paint, type Style } from "../terminal/style.js";
import { playerName, type PlayerKind } from "./players.js";

/** All that one frame shows. */
export interface Table {
  readonly view: View;
  readonly kinds: readonly PlayerKind[];
  readonly seed: number;
  /** The cards to show face up. The view has already lost a pair that matched. */
  readonly turn: readonly Flip[];
  readonly cursor: Position | undefined;
  readonly message: string;
}

/** One cell, ready to be drawn at any size. */
interface Spot {
  /** `undefined` for a card face down, and "" for an empty cell. */
  readonly face: string | undefined;
  readonly hasCursor: boolean;
  readonly colour: Style;
}

const TURN_COLOURS = { first: "yellow", match: "green", miss: "red" } as const;

/** The frame with the largest cards that fit the window, if any do. */
export function drawTable(table: Table, window: WindowSize): Block | undefined {
  const above = [`${paint("Memory", "bold")}  seed ${table.seed}`, ...scoreboard(table, window)];
  const below = [
    paint(table.message, "bold"),
    paint("Arrows: move  Enter: flip  ESC: quit", "dim"),
  ];
  if (table.view.finished && table.turn.length === 0) return [...above, below[0]!];

  const spots = spotsOf(table);
  for (const draw of [largeCard, smallCard, textCard]) {
    const board = spots.flatMap((row) => sideBySide(row.map(draw)));
    if (fits(board, { ...window, rows: window.rows - above.length - below.length })) {
      return [...above, ...board, ...below];
    }
  }
  return undefined;
}

export function tooSmall({ view: { cells } }: Table, window: WindowSize): Block {
  return [
    `The ${cells.length}x${cells[0]!.length} board is too big`,
    `for this window of ${window.columns} by ${window.rows}.`,
    "Enlarge the window, or quit with ESC",
    "and choose a smaller --size.",
  ];
}

function scoreboard({ view, kinds }: Table, window: WindowSize): Block {
  const entries = kinds.map((kind, player) => {
    const label = kind === "human" ? playerName(player) : `${playerName(player)} (${kind})`;
    const entry = `${label}: ${String(view.scores[player]).padEnd(3)}`;
    const isActive = view.finished ? view.winners.includes(player) : view.player === player;
    return isActive ? paint(`> ${entry}`, "bold", "cyan") : `  ${entry}`;
  });
  const layouts = [4, 2].map((perRow) => inRows(entries, perRow).map((row) => row.join(" ")));
  return layouts.find((lines) => fits(lines, { ...window, rows: Infinity })) ?? entries;
}

function spotsOf({ view, turn, cursor }: Table): Spot[][] {
  const turnColour = TURN_COLOURS[turn.at(-1)?.outcome ?? "first"];
  return view.cells.map((row, f) =>
    row.map(({ state }, c): Spot => {
      const isHere = (position?: Position): boolean => position?.[0] === f && position[1] === c;
      const hasCursor = isHere(cursor);
      const flip = turn.find(({ position }) => isHere(position));
      if (flip) return { face: flip.card, hasCursor, colour: turnColour };
      return {
        face: state === "empty" ? "" : undefined,
        hasCursor,
        colour: hasCursor ? "cyan" : "blue",
      };
    }),
  );
}

function largeCard(spot: Spot): Block {
  return framed(spot, 5, ["", spot.face ?? "", ""]);
}

function smallCard(spot: Spot): Block {
  return framed(spot, 3, [spot.face ?? ""]);
}

function framed({ face, hasCursor, colour }: Spot, width: number, lines: Block): Block {
  if (face === "" && !hasCursor)
    return new Array<string>(lines.length + 2).fill(" ".repeat(width + 2));
  const inside = lines.map((line) =>
    face === undefined ? paint("░".repeat(width), colour) : paint(line, "bold"),
  );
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
