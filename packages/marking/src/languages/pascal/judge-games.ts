import { TOTAL_CARTAS } from "@tapete/card-adt";
import { endOf } from "../../outcome/cause.js";
import type { Doubt } from "../../outcome/doubt.js";
import type { GameCheck } from "../../outcome/game.js";
import {
  failed,
  PASSED,
  review,
  type Fault,
  type Outcome,
  type Step,
} from "../../outcome/outcome.js";
import { isInconclusive, type Ending } from "../../process/run.js";
import type { Build } from "./fpc.js";
import * as faults from "./game-faults.js";
import { brokeDown, ENTER, isUnderWay, play, type Game } from "./game.js";

export const GAME_CHECKS = ["deal", "shuffle", "rule", "step", "escape", "end"] as const;

export interface Games {
  readonly outcomes: Record<GameCheck, Outcome>;
  readonly frames: readonly string[];
}

export interface Program {
  readonly build: Build;
  /** Whether its text calls Encolar and Apilar at all. If not, no menu can be hiding a game. */
  readonly couldPlay: boolean;
  crash(ending: Ending): Pick<Fault, "cause" | "place">;
}

/** Several deals, since a shuffle that is off by one spoils only some. */
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
/** Before any game can end, and after any few keys to start. */
const ESCAPE_AT = 20;
const MENU_KEYS = "123456789abcdefghijklmnopqrstuvwxyzSJY";
const CARDS_SHOWN = 12;

/** Plays a built solit on several deals, and judges what it does. */
export async function judgeGames(program: Program): Promise<Games> {
  const { build } = program;
  let key = ENTER;
  let first = await play(build, { seed: SEEDS[0]!, key });
  if (isStuck(first)) {
    const withSpace = await play(build, { seed: SEEDS[0]!, key: " " });
    if (isUnderWay(withSpace)) [key, first] = [" ", withSpace];
  }

  const outcomes = Object.fromEntries(
    GAME_CHECKS.map((check) => [check, PASSED]),
  ) as Games["outcomes"];
  const charge = (
    check: GameCheck,
    game: Game,
    fault: faults.GameFault | Doubt | undefined,
  ): void => {
    if (fault === undefined || outcomes[check].status === "failed") return;
    outcomes[check] = "kind" in fault ? review(fault) : outcomeOf(fault, game, program);
  };

  const isMenu = program.couldPlay && isStuck(first) && (await hasMenu(build, first));
  for (const seed of SEEDS) {
    const game = seed === SEEDS[0] ? first : await play(build, { seed, key });
    const spoilt = faults.dealFault(game);
    charge("deal", game, spoilt);
    charge("shuffle", game, faults.shuffleFault(game));
    // A bad deal is charged once: the rest is judged on a sound one.
    const isMendable = spoilt && game.deal.length === TOTAL_CARTAS;
    const sound = isMendable ? await play(build, { seed, key, mendsDeal: true }) : game;
    const noDeal = faults.dealFault(sound);
    charge("rule", sound, noDeal ?? faults.ruleFault(sound));
    charge("step", sound, noDeal ?? faults.stepFault(sound));
    charge("end", sound, noDeal ?? faults.endFault(sound));
    if (sound.ending.cause !== "exit" || isMenu) break;
  }

  // Ending on ESC counts only in a program that had dealt, and was playing.
  const escaped = await play(build, { seed: SEEDS[0]!, key, escapeAt: ESCAPE_AT, mendsDeal: true });
  const idle = isUnderWay(escaped)
    ? undefined
    : (faults.dealFault(escaped) ?? faults.ruleFault(escaped));
  charge("escape", escaped, idle ?? faults.escapeFault(escaped, ESCAPE_AT));

  for (const check of GAME_CHECKS) {
    if (isMenu && outcomes[check].status !== "passed")
      outcomes[check] = review({ kind: "hasMenu" });
  }
  return { outcomes, frames: first.frames };
}

/** Whether it read keys, and they moved no card. */
function isStuck(game: Game): boolean {
  return game.keys.length > 0 && !isUnderWay(game) && (game.readsLines || !brokeDown(game));
}

async function hasMenu(build: Build, stuck: Game): Promise<boolean> {
  if (stuck.readsLines || stuck.deal.length === 0) return true;
  for (const key of MENU_KEYS) {
    const game = await play(build, { seed: SEEDS[0]!, key });
    if (isUnderWay(game) || brokeDown(game)) return true;
  }
  return false;
}

function outcomeOf(fault: faults.GameFault, game: Game, program: Program): Outcome {
  const isCrash = fault.isCutShort && brokeDown(game);
  if (isCrash && isInconclusive(game.ending))
    return review({ kind: "inconclusive", code: "solit", end: endOf(game.ending) });
  const { cause, place } = isCrash ? program.crash(game.ending) : { ...fault, place: undefined };
  const deal = game.deal.slice(0, CARDS_SHOWN).map(faults.cardText);
  const steps: Step[] = [{ kind: "runGame", program: "solit", deal }];
  if (fault.keys > 0) steps.push({ kind: "pressKeys", count: fault.keys });
  const symptom = place ? `line ${place.line}` : cause.kind;
  return failed({ steps, expected: fault.expected, cause, place, symptom });
}
