import { seeded } from "@tapete/input/seed";
import { MemoryGame, Seats, type Memory } from "@tapete/memory";
import { refusalsAsUsage } from "../errors.js";
import type { PlayerKind } from "./players.js";

/** One game and its players: what the screen and the piped form have in common. */
export interface Round {
  readonly seed: number;
  readonly kinds: readonly PlayerKind[];
  readonly game: MemoryGame;
  readonly seats: Seats;
}

/** The deal and then the bots draw from one stream of numbers. */
export function startRound(
  deal: (random: () => number) => Memory,
  kinds: readonly PlayerKind[],
  chosenSeed: number | undefined,
): Round {
  const { seed, random } = seeded(chosenSeed);
  const game = refusalsAsUsage(() => new MemoryGame(deal(random), kinds.length));
  return { seed, kinds, game, seats: new Seats(game, kinds, random) };
}
