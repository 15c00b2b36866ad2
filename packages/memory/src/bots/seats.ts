import type { Position } from "../exercise/position.js";
import { MemoryGame } from "../game/game.js";
import type { SavedGame } from "../game/saved-game.js";
import type { Flip, View } from "../game/view.js";
import { valueText } from "../value-text.js";
import { createBot, type Bot, type BotKind } from "./bot.js";

/** People and bots at one game. Flip through it, and every bot sees every card. */
export class Seats {
  readonly #game: MemoryGame;
  readonly #bots: readonly (Bot | undefined)[];

  /**
   * Fills each of the game's seats, in order. If the game is under way, as a restored one is, the
   * bots are shown its flips so far. `random` gives the bots numbers in [0, 1).
   */
  constructor(game: MemoryGame, players: readonly (BotKind | "human")[], random?: () => number) {
    const { start, flips } = historyOf(game);
    if (players.length !== start.scores.length) {
      throw new RangeError(
        `Cannot seat ${valueText(players)} at a game for ${start.scores.length}`,
      );
    }
    this.#game = game;
    this.#bots = players.map((kind) =>
      kind === "human" ? undefined : createBot(kind, start, random),
    );
    for (const flip of flips) this.#show(flip);
  }

  /** The bot whose turn it is: `undefined` on a person's turn, and once the game has finished. */
  get bot(): Bot | undefined {
    return this.#game.finished ? undefined : this.#bots[this.#game.player];
  }

  /** Flips a card as `MemoryGame.flip` does, and shows it to every bot. */
  flip(position: Position): Flip {
    const flip = this.#game.flip(position);
    this.#show(flip);
    return flip;
  }

  /**
   * The game as it stood before the last turn that a person began, or `undefined` if none has.
   * To undo that turn, and whatever the bots did after it, restore this and seat the players again.
   */
  beforeLastTurn(): SavedGame | undefined {
    const first = historyOf(this.#game).flips.findLastIndex(
      ({ player, outcome }) => outcome === "first" && this.#bots[player] === undefined,
    );
    if (first === -1) return undefined;
    const saved = this.#game.toJSON();
    return { ...saved, moves: saved.moves.slice(0, first), hidden: first > 0 };
  }

  #show(flip: Flip): void {
    for (const bot of this.#bots) bot?.see(flip);
  }
}

/** What somebody who watched a game from its start has seen. */
function historyOf(game: MemoryGame): { start: View; flips: Flip[] } {
  const saved = game.toJSON();
  if (saved.moves.length === 0) return { start: game.view(), flips: [] };
  const replay = MemoryGame.from({ ...saved, moves: [] });
  return { start: replay.view(), flips: saved.moves.map((move) => replay.flip(move)) };
}
