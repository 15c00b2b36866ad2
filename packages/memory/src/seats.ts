import { createBot, type Bot, type BotKind } from "./bot.js";
import type { MemoryGame } from "./game.js";
import type { Position } from "./position.js";
import { valueText } from "./value-text.js";
import type { Flip } from "./view.js";

/** People and bots at one game. Flip through it, and every bot sees every card. */
export class Seats {
  readonly #game: MemoryGame;
  readonly #bots: readonly (Bot | undefined)[];

  /** Fills each of the game's seats, in order. `random` gives the bots numbers in [0, 1). */
  constructor(game: MemoryGame, players: readonly (BotKind | "human")[], random?: () => number) {
    const view = game.view();
    if (players.length !== view.scores.length) {
      throw new RangeError(`Cannot seat ${valueText(players)} at a game for ${view.scores.length}`);
    }
    this.#game = game;
    this.#bots = players.map((kind) =>
      kind === "human" ? undefined : createBot(kind, view, random),
    );
  }

  /** The bot whose turn it is: `undefined` on a person's turn, and once the game has finished. */
  get bot(): Bot | undefined {
    return this.#game.finished ? undefined : this.#bots[this.#game.player];
  }

  /** Flips a card as `MemoryGame.flip` does, and shows it to every bot. */
  flip(position: Position): Flip {
    const flip = this.#game.flip(position);
    for (const bot of this.#bots) bot?.see(flip);
    return flip;
  }
}
