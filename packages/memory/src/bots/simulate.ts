import type { Memory } from "../exercise/memory.js";
import { dealBoard } from "../game/deal.js";
import { MemoryGame } from "../game/game.js";
import type { View } from "../game/view.js";
import { valueText } from "../value-text.js";
import type { BotKind } from "./bot.js";
import { Seats } from "./seats.js";
import { estimateShare, Sample, type Estimate } from "./statistics.js";

/** What to simulate. */
export interface SimulationOptions {
  readonly nfils: number;
  readonly ncols: number;
  /** From 1 to 4 bots. The first starts every game. */
  readonly players: readonly BotKind[];
  /** How many games: a whole number, at least 1. */
  readonly games: number;
  /** Gives numbers in [0, 1), for the deals and for the bots. */
  readonly random?: () => number;
  /** Called after each game with the number played so far. */
  readonly onProgress?: (played: number) => void;
}

/** How one bot did. */
export interface PlayerResult {
  readonly kind: BotKind;
  /** Games won outright. */
  readonly wins: number;
  /** Those wins as a share of all games, from 0 to 1. */
  readonly winRate: Estimate;
  /** Cards taken in a game. */
  readonly cards: Estimate;
}

/** How a run of games went. */
export interface Simulation {
  readonly games: number;
  /** Games in which several players had most cards. */
  readonly draws: number;
  /** Turns in a game, by all players together. */
  readonly turns: Estimate;
  readonly players: readonly PlayerResult[];
}

/** Plays bots against each other, or one alone, on fresh deals and in constant memory. */
export function simulate(options: SimulationOptions): Simulation {
  const { nfils, ncols, players, games, random = Math.random, onProgress } = options;
  if (!Number.isSafeInteger(games) || games < 1) {
    throw new RangeError(
      `Cannot simulate ${valueText(games)} games: give a whole number, at least 1`,
    );
  }

  if ((players as readonly string[]).includes("human")) {
    throw new RangeError("Cannot simulate a human");
  }

  const turns = new Sample();
  const tallies = players.map((kind) => ({ kind, wins: 0, cards: new Sample() }));
  let draws = 0;
  for (let played = 1; played <= games; played++) {
    const end = playOut(dealBoard(nfils, ncols, random), players, random);
    turns.add(end.turns);
    end.scores.forEach((score, player) => tallies[player]!.cards.add(score));
    if (end.winners.length > 1) draws++;
    else tallies[end.winners[0]!]!.wins++;
    onProgress?.(played);
  }

  return {
    games,
    draws,
    turns: turns.estimate(),
    players: tallies.map(({ kind, wins, cards }) => ({
      kind,
      wins,
      winRate: estimateShare(wins, games),
      cards: cards.estimate(),
    })),
  };
}

/** Lets bots play one game, and returns how it ended. */
export function playOut(board: Memory, players: readonly BotKind[], random: () => number): View {
  const game = new MemoryGame(board, players.length);
  const seats = new Seats(game, players, random);
  while (seats.bot) seats.flip(seats.bot.choose());
  return game.view();
}
