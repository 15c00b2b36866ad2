import { seeded } from "@tapete/input/seed";
import { simulate as playGames, type Estimate } from "@tapete/memory";
import { counted, grouped, print, printJson, withProgress } from "@tapete/terminal";
import { refusalsAsUsage, UsageError } from "../errors.js";
import { parsePlayers, playerName } from "./players.js";
import type { Size } from "./size.js";

export interface SimulateOptions {
  readonly size: Size;
  readonly players: string;
  readonly games: number;
  readonly seed?: number;
  readonly json?: boolean;
}

export async function simulate({ size, games, ...options }: SimulateOptions): Promise<void> {
  const bots = parsePlayers(options.players).map((kind) => {
    if (kind === "human") throw new UsageError("Cannot simulate a human: use memory play");
    return kind;
  });
  const { seed, random } = seeded(options.seed);
  const { turns, draws, players } = await withProgress(games, "games", (onProgress) =>
    refusalsAsUsage(() => playGames({ ...size, players: bots, games, random, onProgress })),
  );

  if (options.json) {
    const results = players.map(({ kind, wins, cards }) => ({ kind, wins, meanCards: cards.mean }));
    return printJson({ seed, games, meanTurns: turns.mean, draws, players: results });
  }
  print(
    `${counted(games, "game")} of ${size.nfils}x${size.ncols}, seed ${seed}, with 95% intervals`,
    ...players.flatMap(({ kind, wins, winRate, cards }, player) => [
      "",
      `${playerName(player)} (${kind})`,
      `  Wins        ${grouped(wins)}, or ${withInterval(winRate, (share) => `${(100 * share).toFixed(1)}%`)}`,
      `  Mean cards  ${withInterval(cards)}`,
    ]),
    "",
    `Draws         ${grouped(draws)}`,
    `Mean turns    ${withInterval(turns)}`,
  );
}

function withInterval(
  { mean, low, high }: Estimate,
  format = (n: number): string => n.toFixed(2),
): string {
  const interval = Number.isFinite(low)
    ? `${format(low)} to ${format(high)}`
    : "no interval from one game";
  return `${format(mean)} (${interval})`;
}
