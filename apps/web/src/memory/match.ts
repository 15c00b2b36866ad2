import { dealBoard, MemoryGame, Seats, type Position, type SavedGame } from "@tapete/memory";
import { PICTURES } from "./pictures.js";

export const SIZES = { "3x4": "3 × 4", "4x4": "4 × 4", "4x6": "4 × 6", "6x6": "6 × 6" };
export const PLAYERS = {
  human: "Person",
  random: "Random bot",
  forgetful: "Forgetful bot",
  perfect: "Perfect bot",
  expert: "Expert bot",
};

export type Player = keyof typeof PLAYERS;

export interface Setup {
  /** Rows and columns, as in `4x6`. */
  readonly size: string;
  readonly players: readonly Player[];
}

/** A game and who plays it. It is plain data, and all that is stored. */
export interface Match {
  readonly players: readonly Player[];
  readonly saved: SavedGame;
}

export const FIRST_SETUP: Setup = { size: "4x6", players: ["human", "forgetful"] };

export function newMatch({ size, players }: Setup): Match {
  const [nfils = 0, ncols = 0] = size.split("x").map(Number);
  const board = dealBoard(nfils, ncols, Math.random, [...PICTURES.keys()]);
  return { players, saved: new MemoryGame(board, players.length).toJSON() };
}

export function setupOf({ players, saved: { deal } }: Match): Setup {
  return { size: `${deal.length}x${deal[0]?.length}`, players };
}

export function seat({ players, saved }: Match): { game: MemoryGame; seats: Seats } {
  const game = MemoryGame.from(saved);
  return { game, seats: new Seats(game, players) };
}

export function flipped(match: Match, position: Position): Match {
  const { game } = seat(match);
  game.flip(position);
  return { ...match, saved: game.toJSON() };
}

export function isUnderWay({ saved }: Match): boolean {
  return saved.moves.length > 0 && !MemoryGame.from(saved).finished;
}

/** Reads what was stored, or gives `undefined` if it is no match that this page could have made. */
export function readMatch(text: string): Match | undefined {
  try {
    const match = JSON.parse(text) as Match;
    const saved = seat(match).game.toJSON();
    const isOurs =
      Object.hasOwn(SIZES, setupOf(match).size) &&
      match.players.every((player) => Object.hasOwn(PLAYERS, player)) &&
      saved.deal.flat().every((card) => PICTURES.has(card));
    return isOurs ? { players: match.players, saved } : undefined;
  } catch {
    return undefined;
  }
}
