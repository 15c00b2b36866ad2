import { isBotKind, type BotKind, type View } from "@tapete/memory";
import { counted } from "@tapete/terminal";
import { UsageError } from "../errors.js";

export type PlayerKind = BotKind | "human";

/** Reads a list such as `human,forgetful:4`. PowerShell's npm shim passes a space for each comma. */
export function parsePlayers(list: string): PlayerKind[] {
  return list
    .trim()
    .split(/\s*,\s*|\s+/)
    .map((word) => {
      const kind = word.toLowerCase();
      if (kind === "human" || isBotKind(kind)) return kind;
      throw new UsageError(
        `Cannot seat "${word}": a player is human, random, forgetful, forgetful:N, perfect or expert`,
      );
    });
}

export function playerName(player: number): string {
  return `Player ${player + 1}`;
}

/** How a finished game ended. */
export function verdict({ winners, scores, turns }: View): string {
  const [winner = 0] = winners;
  if (scores.length === 1) return `Player 1 wins in ${counted(turns, "turn")}!`;
  if (winners.length === 1) return `${playerName(winner)} wins with ${scores[winner]} cards!`;
  return `A draw between players ${winners.map((player) => player + 1).join(" and ")}.`;
}
