import { LARGEST_SEED } from "@tapete/input/seed";
import type { Flip, Position } from "@tapete/memory";
import type { Block, Point, WindowSize } from "../terminal/layout.js";
import type { Scene, Scheduled } from "../terminal/screen.js";
import { isAt, moved, nearestCard } from "./cursor.js";
import { drawEnd, drawPlay, summary, tooSmall, type Frame, type Moment } from "./frame.js";
import { playerName, verdict } from "./players.js";
import type { Round } from "./round.js";

/** How long a bot thinks, and how long a turn's two cards stay on show, in milliseconds. */
const PAUSES = { bot: 800, match: 900, miss: 1600 } as const;
const CHOOSING_KEYS = ["return", "enter", "space"];

/** The cursor, the pauses and the messages of one interactive game after another. */
export class MemoryScene implements Scene {
  /** There is always another game, so only ESC ends the scene. */
  readonly finished = false;
  readonly #start: (seed: number) => Round;
  #round: Round;
  #cursor: Position = [0, 0];
  /** How the last flip went, for as long as its turn is on show. */
  #outcome: Flip["outcome"] | undefined;
  /** Why the last pick was refused, until the next key or click. */
  #refusal: string | undefined;
  #next: Scheduled | undefined;
  /** What is on the screen, or `undefined` while the window is too small for it. */
  #frame: Frame | undefined;

  /** `start` makes each game after the first. */
  constructor(round: Round, start: (seed: number) => Round) {
    this.#round = round;
    this.#start = start;
    this.#startGame();
  }

  /** The game stands still while the window is too small to follow it. */
  get scheduled(): Scheduled | undefined {
    return this.#frame && this.#next;
  }

  draw(window: WindowSize): Block {
    const moment = this.#moment();
    this.#frame = this.#isOver() ? drawEnd(moment, window) : drawPlay(moment, window);
    return this.#frame?.lines ?? tooSmall(moment, window);
  }

  summary(window: WindowSize): Block {
    return summary(this.#moment(), window);
  }

  press(key = ""): void {
    if (!this.#frame) return;
    this.#refusal = undefined;
    if (CHOOSING_KEYS.includes(key)) this.#choose(this.#isOver() ? "again" : this.#cursor);
    else this.#cursor = moved(this.#round.game.view(), this.#cursor, key);
  }

  click(point: Point): void {
    this.#refusal = undefined;
    const target = this.#frame?.targetAt(point);
    if (target) this.#choose(target);
  }

  #isOver(): boolean {
    return this.#round.game.finished && this.#outcome === undefined;
  }

  #isPersonsTurn(): boolean {
    return !this.#round.game.finished && this.#round.seats.bot === undefined;
  }

  #choose(target: Position | "again"): void {
    if (target === "again") {
      // The next seed, so that the seed on the screen still repeats the game on the screen.
      this.#round = this.#start((this.#round.seed + 1) % (LARGEST_SEED + 1));
      this.#startGame();
    } else if (this.#isPersonsTurn()) {
      this.#pick(target);
    }
  }

  #pick(position: Position): void {
    const { state } = this.#round.game.view().cells[position[0]]![position[1]]!;
    this.#cursor = position;
    // Nobody has to sit out a pause, but a key pressed twice must not play the next person's card.
    const isPaused = this.#outcome === "match" || this.#outcome === "miss";
    if (isPaused) this.#startTurn();
    if (state === "down") this.#flip(position);
    else if (!isPaused)
      this.#refusal = state === "up" ? "That card is already face up." : "There is no card there.";
  }

  #flip(position: Position): void {
    const { outcome } = this.#round.seats.flip(position);
    this.#outcome = outcome;
    this.#next =
      outcome === "first"
        ? this.#botFlip()
        : { milliseconds: PAUSES[outcome], run: () => this.#startTurn() };
  }

  #startGame(): void {
    this.#cursor = nearestCard(this.#round.game.view(), [0, 0]);
    this.#startTurn();
  }

  #startTurn(): void {
    const view = this.#round.game.view();
    if (view.taken?.positions.some((position) => isAt(this.#cursor, position))) {
      this.#cursor = nearestCard(view, this.#cursor);
    }
    this.#round.game.hideMiss();
    this.#outcome = undefined;
    this.#next = this.#botFlip();
  }

  #botFlip(): Scheduled | undefined {
    const { bot } = this.#round.seats;
    return bot && { milliseconds: PAUSES.bot, run: () => this.#flip(bot.choose()) };
  }

  #moment(): Moment {
    const { game, kinds, seed } = this.#round;
    return {
      view: game.view(),
      kinds,
      seed,
      outcome: this.#outcome,
      cursor: this.#isPersonsTurn() ? this.#cursor : undefined,
      message: this.#refusal ?? this.#news(),
    };
  }

  #news(): string {
    const { game, kinds, seats } = this.#round;
    const name = playerName(game.player);
    if (this.#isOver()) return verdict(game.view());
    if (this.#outcome === "match") return `${name} finds a pair!`;
    if (this.#outcome === "miss")
      return kinds.length === 1 ? "No match." : `No match. ${name} is next.`;
    if (seats.bot) return `${name} is choosing…`;
    return `${name}, pick a ${this.#outcome ? "second card" : "card"}.`;
  }
}
