// Plays a built solitaire on several deals, and judges what it does.
import { endOf, isInconclusive } from "../../model/limits.js";
import type { Doubt } from "../../model/outcome/doubt.js";
import type { Caption, GameCheck } from "../../model/outcome/game.js";
import {
  failed,
  PASSED,
  review,
  type NotPassed,
  type Outcome,
  type Step,
} from "../../model/outcome/outcome.js";
import { linesOf } from "../../model/text.js";
import {
  dealFault,
  ruleFault,
  shuffleFault,
  stepFault,
  unmovedFault,
  type GameFault,
} from "./faults.js";
import { cardText, type Game, type Keyboard, type Table } from "./game.js";
import {
  answering,
  escapeAtIn,
  firstGame,
  idleFault,
  play,
  type FirstGame,
  type Played,
} from "./keys.js";
import { endFault, escapeFault, FAREWELLS } from "./leaving.js";
import { showsFault } from "./shows.js";

export const GAME_CHECKS: readonly GameCheck[] = [
  "deal",
  "shuffle",
  "rule",
  "step",
  "escape",
  "end",
  "shows",
];

export interface Games {
  readonly outcomes: ReadonlyMap<GameCheck, Outcome>;
  /** The checks that did not pass. */
  readonly missed: readonly GameCheck[];
  readonly frames: readonly { readonly caption: Caption; readonly lines: readonly string[] }[];
  /** Whether any game crashed or hung. */
  readonly brokeDown: boolean;
}

/** Several deals, since a shuffle that is off by one spoils only some. */
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const CARDS_SHOWN = 12;

/** Whether games that have missed these checks are of no more use to the caller. */
export type IsHopeless = (missed: readonly GameCheck[]) => boolean;

/** Resolves to nothing as soon as the games are hopeless, since each one more is a process. */
export async function judgeGames(table: Table, isHopeless: IsHopeless): Promise<Games | undefined> {
  const games = new Series(table, await firstGame(table, SEEDS[0]!));
  const [first, ...later] = SEEDS.map((seed) => () => games.judgeDeal(seed));
  // The first deal shows most faults, so every check is made on it before the next.
  for (const judge of [first!, () => games.judgeEscape(), () => games.judgeShows(), ...later]) {
    await judge();
    if (isHopeless(games.missed())) return undefined;
  }
  return games.result();
}

/** The games of one build, and what they have been charged with so far. */
class Series {
  readonly #outcomes = new Map(GAME_CHECKS.map((check) => [check, PASSED]));
  readonly #dealt: Game[] = [];
  /** The first deal's game, on a deal that was mended if it had to be. */
  #sound: Played | undefined;
  #usual: Keyboard;
  #watched: Game | undefined;
  #faultyScreen: string | undefined;
  #brokeDown = false;
  #dealsAgain = true;

  constructor(
    private readonly table: Table,
    private readonly first: FirstGame,
  ) {
    this.#usual = { ...first.keyboard, isWatched: false };
  }

  async judgeDeal(seed: number): Promise<void> {
    if (!this.#dealsAgain) return;
    const { table, first } = this;
    const own = seed === first.keyboard.seed ? first : await play(table, { ...this.#usual, seed });
    this.#dealt.push(own.game);
    const spoilt = dealFault(own.game);
    this.#charge("deal", own.game, spoilt);
    this.#charge("shuffle", own.game, shuffleFault(own.game));

    // A bad deal is charged once: the rest is judged on a sound one.
    let played =
      spoilt && !spoilt.isCutShort ? await play(table, { ...own.keyboard, mendsDeal: true }) : own;
    const noDeal = dealFault(played.game);
    if (!noDeal && !this.#sound) {
      played = await answering(table, played, FAREWELLS.end, endFault);
      this.#usual = { ...this.#usual, farewell: played.keyboard.farewell };
    }
    const { game, keyboard } = played;
    this.#sound ??= played;
    this.#charge("rule", game, noDeal ?? ruleFault(game));
    this.#charge("step", game, noDeal ?? stepFault(game));
    this.#charge("end", game, noDeal ?? endFault(game, table, keyboard));
    this.#dealsAgain = game.ending.cause === "exit" && first.menu !== "closed";

    const isLast = this.#dealt.length === SEEDS.length;
    if (isLast && !table.readsClock && this.#dealt.every((each) => !dealFault(each)))
      this.#charge("shuffle", first.game, unmovedFault(this.#dealt));
  }

  /** Ending on ESC, like showing the table, counts only in a program that had dealt and was playing. */
  async judgeEscape(): Promise<void> {
    const { table } = this;
    const { game, keyboard } = this.#sound!;
    const escapeAt = escapeAtIn(game);
    let escaped = await play(table, {
      ...keyboard,
      farewell: undefined,
      isWatched: false,
      escapeAt,
    });
    const idle = idleFault(escaped.game);
    if (!idle) escaped = await answering(table, escaped, FAREWELLS.escape, escapeFault);
    this.#charge(
      "escape",
      escaped.game,
      idle ?? escapeFault(escaped.game, table, escaped.keyboard),
    );
  }

  async judgeShows(): Promise<void> {
    const { table } = this;
    const { game, keyboard } = this.#sound!;
    const watched =
      keyboard.isWatched || idleFault(game)
        ? game
        : await table.play({ ...keyboard, isWatched: true });
    this.#watched = watched;
    this.#charge("shows", watched, idleFault(watched) ?? showsFault(watched, table));
  }

  missed(): GameCheck[] {
    return GAME_CHECKS.filter((check) => this.#outcomes.get(check)!.status !== "passed");
  }

  result(): Games {
    const { menu, game } = this.first;
    const outcomes = new Map(this.#outcomes);
    for (const [check, outcome] of outcomes) {
      if (outcome.status === "passed") continue;
      if (menu === "closed") outcomes.set(check, review({ kind: "hasMenu" }));
      else if (menu === "passed" && mayBeOfMenu(outcome))
        outcomes.set(check, review({ kind: "mayBeInMenu", key: this.#usual.key }));
    }
    const shown = this.#faultyScreen === undefined ? game : this.#watched!;
    const frames = framesOf(this.table, shown, this.#faultyScreen);
    return { outcomes, missed: this.missed(), brokeDown: this.#brokeDown, frames };
  }

  #charge(check: GameCheck, game: Game, fault: GameFault | Doubt | undefined): void {
    this.#brokeDown ||= game.brokeDown;
    if (fault === undefined || this.#outcomes.get(check)!.status === "failed") return;
    this.#outcomes.set(check, "kind" in fault ? review(fault) : outcomeOf(fault, game, this.table));
    if ("screen" in fault) this.#faultyScreen = fault.screen;
  }
}

/** A program may go back to its menu when a game ends, or offer a game that needs no key for each step. */
function mayBeOfMenu(outcome: NotPassed): boolean {
  return (
    outcome.status === "review" || ["playedOn", "stackedAfter"].includes(outcome.fault.cause.kind)
  );
}

function outcomeOf(fault: GameFault, game: Game, table: Table): Outcome {
  const { program } = table;
  const isCrash = fault.isCutShort && game.brokeDown;
  if (isCrash && isInconclusive(game.ending))
    return review({ kind: "inconclusive", code: program, end: endOf(game.ending) });
  const { cause, place } = isCrash ? table.crash(game.ending) : { ...fault, place: undefined };
  const steps: Step[] = [
    { kind: "runGame", program, deal: game.deal.slice(0, CARDS_SHOWN).map(cardText) },
  ];
  if (fault.keys > 0) steps.push({ kind: "pressKeys", count: fault.keys });
  return failed({
    steps,
    expected: fault.expected,
    cause,
    place,
    symptom: place ? `line ${place.line}` : cause.kind,
  });
}

function framesOf(
  { program }: Table,
  { frames }: Game,
  faultyScreen: string | undefined,
): Games["frames"] {
  const texts = {
    first: frames.length > 1 ? frames[0] : undefined,
    last: faultyScreen === undefined ? frames.at(-1) : undefined,
    faulty: faultyScreen,
  };
  return (["first", "last", "faulty"] as const).flatMap((which) => {
    const text = texts[which]?.trimEnd();
    return text
      ? [
          {
            caption: { kind: "frame", program, which },
            lines: linesOf(text).map((line) => line.trimEnd()),
          },
        ]
      : [];
  });
}
