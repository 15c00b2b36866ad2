// Finds the keys with which a student's solitaire can be played, and left.
import { dealFault, ruleFault, stepFault, type GameFault } from "./faults.js";
import { isUnderWay, type Game, type Keyboard, type Table } from "./game.js";
import { farewellOf, type endFault } from "./leaving.js";

/** A game, and how to play it again. */
export interface Played {
  readonly keyboard: Keyboard;
  readonly game: Game;
}

export interface FirstGame extends Played {
  /** Whether a menu is in the way, and whether a key was found that passes it. */
  readonly menu?: "passed" | "closed";
}

const ENTER = "\r";
const MENU_KEYS = "123456789abcdefghijklmnopqrstuvwxyzSJY";

export async function play(table: Table, keyboard: Keyboard): Promise<Played> {
  return { keyboard, game: await table.play(keyboard) };
}

/** With Enter or else with a key that starts a game. */
export async function firstGame(table: Table, seed: number): Promise<FirstGame> {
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

/** The same game, with the answer to whatever question kept the program from ending. */
export async function answering(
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
export function escapeAtIn({ deck, stacked }: Game): number {
  const earliest = Math.ceil((deck.suits * deck.ranks) / 3);
  return stacked.slice(0, earliest).find(({ keys }) => keys >= earliest)?.keys ?? earliest;
}

export function idleFault(game: Game): GameFault | undefined {
  return dealFault(game) ?? (isUnderWay(game) ? undefined : ruleFault(game));
}

/** Whether it read keys, and they moved no card. */
function isStuck(game: Game): boolean {
  return game.keys.length > 0 && !isUnderWay(game) && (game.readsLines || !game.brokeDown);
}
