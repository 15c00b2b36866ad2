import { createInterface } from "node:readline";
import type { Cell, Flip, Position, View } from "@tapete/memory";
import { print, printable } from "@tapete/terminal";
import stringWidth from "string-width";
import { refusalsAsUsage, UsageError } from "../errors.js";
import { playerName, verdict } from "./players.js";
import type { Round } from "./round.js";

const OUTCOMES = { first: "", match: ", a pair", miss: ", a miss" } as const;

/** Plays in plain text with no pauses, reading one `row column` a line for each person's pick. */
export async function playPiped({ seed, kinds, game, seats }: Round): Promise<void> {
  print(`Memory: seed ${seed}, players ${kinds.join(", ")}`);
  const lines = inputLines();

  while (!game.finished) {
    if (seats.bot) {
      announce(seats.flip(seats.bot.choose()));
      continue;
    }
    print(...plainView(game.view()), `${playerName(game.player)}, give a row and a column:`);
    const line = await lines.next();
    if (line.done) return print("The input ended before the game did.");
    try {
      announce(refusalsAsUsage(() => seats.flip(parsePick(line.value))));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      print(printable(error.message));
    }
  }
  print(...plainView(game.view()), verdict(game.view()));
}

async function* inputLines(): AsyncGenerator<string> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim() !== "") yield line.trim();
  }
}

function parsePick(line: string): Position {
  const [, row, column] = /^\(?(-?\d+)[\s,;]+(-?\d+)\)?$/.exec(line) ?? [];
  if (row !== undefined) return [Number(row), Number(column)];
  throw new UsageError(
    `Cannot read "${line.slice(0, 40)}": give a row and a column from 0, as in 1 2`,
  );
}

function announce({ player, position: [row, column], card, outcome }: Flip): void {
  print(`${playerName(player)} flips ${row} ${column}: ${card}${OUTCOMES[outcome]}`);
}

function plainView({ cells, scores }: View): string[] {
  const face = (cell: Cell): string =>
    cell.state === "up" ? cell.card : cell.state === "down" ? "?" : "*";
  const line = (texts: readonly string[]): string =>
    texts.map((text) => " ".repeat(Math.max(0, 2 - stringWidth(text))) + text).join(" ");
  return [
    "",
    line(["", ...cells[0]!.map((_, column) => String(column))]),
    ...cells.map((row, index) => line([String(index), ...row.map(face)])),
    scores.map((score, player) => `${playerName(player)}: ${score}`).join("  "),
  ];
}
