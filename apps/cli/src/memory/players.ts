import { isBotKind, type BotKind } from "@tapete/memory";
import { UsageError } from "../errors.js";

export type PlayerKind = BotKind | "human";

/** Reads a list such as `human,forgetful:4`. */
export function parsePlayers(list: string): PlayerKind[] {
  return list.split(",").map((word) => {
    const kind = word.trim().toLowerCase();
    if (kind === "human" || isBotKind(kind)) return kind;
    throw new UsageError(
      `Cannot seat "${word}": a player is human, random, forgetful, forgetful:N, perfect or expert`,
    );
  });
}

export function playerName(player: number): string {
  return `Player ${player + 1}`;
}
