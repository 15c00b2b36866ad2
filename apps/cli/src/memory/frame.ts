import type { Position } from "@tapete/memory";
import { paint } from "@tapete/terminal";
import { drawCard } from "../terminal/card.js";
import {
  fits,
  inRows,
  stacked,
  type Block,
  type Point,
  type WindowSize,
} from "../terminal/layout.js";
import { cardSize, drawBoard, type BoardState } from "./board.js";
import { playerName, verdict, type PlayerKind } from "./players.js";

/** All that one frame shows. */
export interface Moment extends BoardState {
  readonly kinds: readonly PlayerKind[];
  readonly seed: number;
  readonly message: string;
}

export interface Frame {
  readonly lines: Block;
  /** What a click lands on: a cell, or the offer of another game. */
  targetAt(point: Point): Position | "again" | undefined;
}

const LONG_HELP = "Arrows: move  Enter or click: flip  ESC: quit";
const SHORT_HELP = "Arrows: move  Enter: flip  ESC: quit";

/** The frame with the largest cards that fit the window, if any do. */
export function drawPlay(moment: Moment, window: WindowSize): Frame | undefined {
  const above = [[heading(moment)], scoreboard(moment, window)];
  const help = LONG_HELP.length <= window.columns ? LONG_HELP : SHORT_HELP;
  const below = [[paint(moment.message, "bold")], [paint(help, "dim")]];
  const rowsOfText = [...above, ...below].flat().length;
  const card = cardSize(moment.view, { ...window, rows: window.rows - rowsOfText });
  if (!card) return undefined;

  const board = drawBoard(moment, card);
  const { lines, pointIn } = stacked([...above, board, ...below], window);
  return {
    lines,
    targetAt(point) {
      const at = pointIn(board, point);
      return at && [Math.floor(at.row / card.rows), Math.floor(at.column / card.columns)];
    },
  };
}

/** The result, and the offer of another game. */
export function drawEnd(moment: Moment, window: WindowSize): Frame {
  const button = drawCard(["Play again"], { width: 14, border: "marked", borderStyles: ["cyan"] });
  const blocks = [
    [heading(moment)],
    scoreboard(moment, window),
    ["", paint(moment.message, "bold")],
    button,
    [paint("Enter: play again  ESC: quit", "dim")],
  ];
  const { lines, pointIn } = stacked(blocks, window);
  return { lines, targetAt: (point) => pointIn(button, point) && "again" };
}

/** How the game stands, with no cards. */
export function summary(moment: Moment, window: WindowSize): Block {
  const lines = [heading(moment), ...scoreboard(moment, window)];
  return moment.view.finished ? [...lines, paint(verdict(moment.view), "bold")] : lines;
}

export function tooSmall({ view: { cells } }: Moment, window: WindowSize): Block {
  return [
    `The ${cells.length}x${cells[0]!.length} board is too big`,
    `for this window of ${window.columns} by ${window.rows}.`,
    "Enlarge the window, or quit with ESC",
    "and choose a smaller --size.",
  ];
}

function heading({ view, seed, outcome }: Moment): string {
  const isTurnOver = view.finished || outcome === "match" || outcome === "miss";
  return `${paint("Memory", "bold")}  seed ${seed}  turn ${view.turns + (isTurnOver ? 0 : 1)}`;
}

function scoreboard({ view, kinds }: Moment, window: WindowSize): Block {
  const entries = kinds.map((kind, player) => {
    const label = kind === "human" ? playerName(player) : `${playerName(player)} (${kind})`;
    const entry = `${label}: ${String(view.scores[player]).padEnd(3)}`;
    const isActive = view.finished ? view.winners.includes(player) : view.player === player;
    return isActive ? paint(`> ${entry}`, "bold", "cyan") : `  ${entry}`;
  });
  const layouts = [4, 2].map((perRow) => inRows(entries, perRow).map((row) => row.join(" ")));
  return layouts.find((lines) => fits(lines, { ...window, rows: Infinity })) ?? entries;
}
