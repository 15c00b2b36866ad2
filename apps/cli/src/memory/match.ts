import {
  createBot,
  MemoryGame,
  type Bot,
  type Flip,
  type Memory,
  type Position,
} from "@tapete/memory";
import type { Seeded } from "../random.js";
import { counted } from "../terminal/output.js";
import { playerName, type PlayerKind } from "./players.js";

/** A game and those seated at it: what the screen and the piped form have in common. */
export class Match {
  readonly game: MemoryGame;
  readonly kinds: readonly PlayerKind[];
  readonly seed: number;
  readonly #bots: readonly (Bot | undefined)[];

  constructor(board: Memory, kinds: readonly PlayerKind[], { seed, random }: Seeded) {
    this.game = new MemoryGame(board, kinds.length);
    this.kinds = kinds;
    this.seed = seed;
    const view = this.game.view();
    this.#bots = kinds.map((kind) =>
      kind === "human" ? undefined : createBot(kind, view, random),
    );
  }

  /** The bot whose turn it is, or `undefined` on a person's turn. */
  get bot(): Bot | undefined {
    return this.#bots[this.game.player];
  }

  /** Flips a card where every bot can see it. */
  flip(position: Position): Flip {
    const flip = this.game.flip(position);
    for (const bot of this.#bots) bot?.see(flip);
    return flip;
  }

  /** How a finished game ended. */
  verdict(): string {
    const { winners, scores, turns } = this.game.view();
    const [winner = 0] = winners;
    if (scores.length === 1) return `Player 1 wins in ${counted(turns, "turn")}!`;
    if (winners.length === 1) return `${playerName(winner)} wins with ${scores[winner]} cards!`;
    return `A draw between players ${winners.map((player) => player + 1).join(" and ")}.`;
  }
}
