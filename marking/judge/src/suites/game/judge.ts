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
import { cardText, isUnderWay, type Game, type Keyboard, type Table } from "./game.js";
import { endFault, escapeFault, farewellOf, FAREWELLS } from "./leaving.js";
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
  readonly frames: readonly { readonly caption: Caption; readonly lines: readonly string[] }[];
  /** Whether any game crashed or hung. */
  readonly brokeDown: boolean;
}

/** A game, and how to play it again. */
interface Played {
  readonly keyboard: Keyboard;
  readonly game: Game;
}

/** Several deals, since a shuffle that is off by one spoils only some. */
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const ENTER = "\r";
const MENU_KEYS = "123456789abcdefghijklmnopqrstuvwxyzSJY";
const CARDS_SHOWN = 12;

export async function judgeGames(table: Table): Promise<Games> {
  const outcomes = new Map(GAME_CHECKS.map((check) => [check, PASSED]));
  let brokeDown = false;
  let faultyScreen: string | undefined;
  function charge(check: GameCheck, game: Game, fault: GameFault | Doubt | undefined): void {
    brokeDown ||= game.brokeDown;
    if (fault === undefined || outcomes.get(check)!.status === "failed") return;
    outcomes.set(check, "kind" in fault ? review(fault) : outcomeOf(fault, game, table));
    if ("screen" in fault) faultyScreen = fault.screen;
  }

  const { menu, ...first } = await firstGame(table);
  let usual: Keyboard = { ...first.keyboard, isWatched: false };
  const dealt: Game[] = [];
  const sound: Played[] = [];
  for (const seed of SEEDS) {
    const own = seed === usual.seed ? first : await play(table, { ...usual, seed });
    dealt.push(own.game);
    const spoilt = dealFault(own.game);
    charge("deal", own.game, spoilt);
    charge("shuffle", own.game, shuffleFault(own.game));

    // A bad deal is charged once: the rest is judged on a sound one.
    let played =
      spoilt && !spoilt.isCutShort ? await play(table, { ...own.keyboard, mendsDeal: true }) : own;
    const noDeal = dealFault(played.game);
    if (!noDeal && sound.length === 0) {
      played = await answering(table, played, FAREWELLS.end, endFault);
      usual = { ...usual, farewell: played.keyboard.farewell };
    }
    const { game, keyboard } = played;
    sound.push(played);
    charge("rule", game, noDeal ?? ruleFault(game));
    charge("step", game, noDeal ?? stepFault(game));
    charge("end", game, noDeal ?? endFault(game, table, keyboard));
    if (game.ending.cause !== "exit" || menu === "closed") break;
  }
  if (dealt.length === SEEDS.length && !table.readsClock && dealt.every((game) => !dealFault(game)))
    charge("shuffle", first.game, unmovedFault(dealt));

  // Ending on ESC, and showing the table, count only in a program that had dealt and was playing.
  const escaping = {
    ...sound[0]!.keyboard,
    farewell: undefined,
    isWatched: false,
    escapeAt: escapeAtIn(sound[0]!.game),
  };
  let escaped = await play(table, escaping);
  const idle = idleFault(escaped.game);
  if (!idle) escaped = await answering(table, escaped, FAREWELLS.escape, escapeFault);
  charge("escape", escaped.game, idle ?? escapeFault(escaped.game, table, escaped.keyboard));

  const [{ game, keyboard }] = sound as [Played];
  const watched =
    keyboard.isWatched || idleFault(game)
      ? game
      : await table.play({ ...keyboard, isWatched: true });
  charge("shows", watched, idleFault(watched) ?? showsFault(watched, table));

  for (const [check, outcome] of outcomes) {
    if (outcome.status === "passed") continue;
    if (menu === "closed") outcomes.set(check, review({ kind: "hasMenu" }));
    else if (menu === "passed" && mayBeOfMenu(outcome))
      outcomes.set(check, review({ kind: "mayBeInMenu", key: usual.key }));
  }
  return {
    outcomes,
    brokeDown,
    frames: framesOf(table, faultyScreen === undefined ? first.game : watched, faultyScreen),
  };
}

async function play(table: Table, keyboard: Keyboard): Promise<Played> {
  return { keyboard, game: await table.play(keyboard) };
}

/** With Enter or else with a key that starts a game, and says whether a menu is in the way. */
async function firstGame(table: Table): Promise<Played & { menu?: "passed" | "closed" }> {
  const seed = SEEDS[0]!;
  const withEnter = await play(table, { seed, key: ENTER, isWatched: true });
  // Outside Windows, ReadLn of a character takes two empty lines.
  const mayNeedText =
    withEnter.game.readsLines && !idleFault(withEnter.game) && stepFault(withEnter.game);
  if (!isStuck(withEnter.game) && !mayNeedText) return withEnter;
  const withSpace = await play(table, { seed, key: " " });
  if (mayNeedText)
    return (idleFault(withSpace.game) ?? stepFault(withSpace.game)) ? withEnter : withSpace;
  if (isUnderWay(withSpace.game)) return withSpace;
  if (!table.couldPlay) return withEnter;

  let hasMenu = withEnter.game.readsLines || withEnter.game.deal.length === 0;
  for (const key of MENU_KEYS) {
    const played = await play(table, { seed, key });
    // Another choice may play a whole game with no key, for the average.
    if (new Set(played.game.stacked.map(({ keys }) => keys)).size > 1)
      return { ...played, menu: "passed" };
    hasMenu ||= isUnderWay(played.game) || played.game.brokeDown;
    if (played.game.ending.cause !== "exit") break;
  }
  return hasMenu ? { ...withEnter, menu: "closed" } : withEnter;
}

/** A program may go back to its menu when a game ends, or offer a game that needs no key for each step. */
function mayBeOfMenu(outcome: NotPassed): boolean {
  return (
    outcome.status === "review" || ["playedOn", "stackedAfter"].includes(outcome.fault.cause.kind)
  );
}

/** The same game, with the answer to whatever question kept the program from ending. */
async function answering(
  table: Table,
  played: Played,
  candidates: string,
  faultIn: typeof endFault,
): Promise<Played> {
  const fault = faultIn(played.game, table, played.keyboard);
  const mayBeAsking = fault && ("kind" in fault || fault.cause.kind === "playedOn");
  const farewell = mayBeAsking && (await farewellOf(table, played.keyboard, candidates, faultIn));
  return farewell ? play(table, { ...played.keyboard, farewell }) : played;
}

/** After any few keys to start, and long before the end. If it can be, a key that would stack a card. */
function escapeAtIn({ deck, stacked }: Game): number {
  const earliest = Math.ceil((deck.suits * deck.ranks) / 3);
  return stacked.slice(0, earliest).find(({ keys }) => keys >= earliest)?.keys ?? earliest;
}

function idleFault(game: Game): GameFault | undefined {
  return dealFault(game) ?? (isUnderWay(game) ? undefined : ruleFault(game));
}

/** Whether it read keys, and they moved no card. */
function isStuck(game: Game): boolean {
  return game.keys.length > 0 && !isUnderWay(game) && (game.readsLines || !game.brokeDown);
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
