import type { Flip, Position } from "@tapete/memory";
import type { Block, WindowSize } from "../terminal/layout.js";
import type { Scene, Scheduled } from "../terminal/screen.js";
import type { Match } from "./match.js";
import { playerName } from "./players.js";
import { drawTable, tooSmall, type Table } from "./table.js";

/** How long a bot thinks, and how long a turn's two cards stay on show, in milliseconds. */
const PAUSES = { bot: 800, match: 900, miss: 1600 } as const;
const ARROWS: Partial<Record<string, Position>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};
const FLIP_KEYS = ["return", "enter", "space"];

/** The cursor, the pauses and the messages of an interactive game. */
export class MemoryScene implements Scene {
  readonly #match: Match;
  #cursor: Position = [0, 0];
  /** The flips of the turn that is on show, which outlast it by a pause. */
  #turn: Flip[] = [];
  /** Why the last pick was refused, until the next key. */
  #refusal: string | undefined;
  #next: Scheduled | undefined;
  #isVisible = true;

  constructor(match: Match) {
    this.#match = match;
    this.#startTurn();
  }

  get finished(): boolean {
    return this.#match.game.finished && this.#turn.length === 0;
  }

  /** The game stands still while the window is too small to follow it. */
  get scheduled(): Scheduled | undefined {
    return this.#isVisible ? this.#next : undefined;
  }

  draw(window: WindowSize): Block {
    const view = this.#match.game.view();
    const table: Table = {
      view,
      kinds: this.#match.kinds,
      seed: this.#match.seed,
      turn: this.#turn,
      cursor: this.#isPersonsTurn() ? this.#cursor : undefined,
      message: this.#message(),
    };
    const frame = drawTable(table, window);
    this.#isVisible = frame !== undefined;
    return frame ?? tooSmall(table, window);
  }

  press(key = ""): void {
    if (!this.#isVisible) return;
    this.#refusal = undefined;
    const arrow = ARROWS[key];
    if (arrow) this.#move(arrow);
    else if (FLIP_KEYS.includes(key) && this.#isPersonsTurn()) this.#pick();
  }

  #isPersonsTurn(): boolean {
    return !this.#match.game.finished && this.#match.bot === undefined;
  }

  #move([down, right]: Position): void {
    const target: Position = [this.#cursor[0] + down, this.#cursor[1] + right];
    if (this.#match.game.view().cells[target[0]]?.[target[1]]) this.#cursor = target;
  }

  #pick(): void {
    const { state } = this.#match.game.view().cells[this.#cursor[0]]![this.#cursor[1]]!;
    // Nobody has to sit out a pause, but a key pressed twice must not play the next person's card.
    const isPaused = this.#turn.length === 2;
    if (isPaused) this.#startTurn();
    if (state === "down") this.#flip(this.#cursor);
    else if (!isPaused)
      this.#refusal = state === "up" ? "That card is already face up." : "There is no card there.";
  }

  #flip(position: Position): void {
    const flip = this.#match.flip(position);
    this.#turn.push(flip);
    this.#next =
      flip.outcome === "first"
        ? this.#botFlip()
        : { milliseconds: PAUSES[flip.outcome], run: () => this.#startTurn() };
  }

  #startTurn(): void {
    this.#match.game.hideMiss();
    this.#turn = [];
    this.#next = this.#botFlip();
  }

  #botFlip(): Scheduled | undefined {
    const { bot } = this.#match;
    return bot && { milliseconds: PAUSES.bot, run: () => this.#flip(bot.choose()) };
  }

  #message(): string {
    const name = playerName(this.#match.game.player);
    const [first, second] = this.#turn;
    if (this.#refusal) return this.#refusal;
    if (this.finished) return this.#match.verdict();
    if (second?.outcome === "match") return `${name} finds a pair!`;
    if (second) return `No match. ${name} is next.`;
    if (this.#match.bot) return `${name} is choosing…`;
    return `${name}, pick a ${first ? "second card" : "card"}.`;
  }
}
