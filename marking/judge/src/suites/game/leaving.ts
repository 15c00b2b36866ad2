// Whether the program ends when it should: with the game, and on ESC.
import type { Doubt } from "../../model/outcome/doubt.js";
import type { Expected } from "../../model/outcome/expected.js";
import { ruleFault, type GameFault } from "./faults.js";
import { cardText, type Game, type Keyboard, type Table } from "./game.js";

/** One to notice that the queue is empty, and one to leave. */
const KEYS_TO_LEAVE = 2;
/** How many keys to leave by are pressed, before ESC is tried. */
const KEYS_BEFORE_ESCAPE = 5;

/** What answers "again?" and "are you sure?". */
export const FAREWELLS = { end: "nN", escape: "sSyYnN" };

type Leaving = GameFault | Doubt | undefined;

export function endFault(
  game: Game,
  { program }: Table,
  { farewell, mendsDeal }: Keyboard,
): Leaving {
  const expected: Expected = { kind: "toEndWithGame" };
  const stacked = game.stacked.length;
  if (stacked < game.deal.length)
    return (
      ruleFault(game) ?? {
        expected,
        cause: { kind: "endedMidGame", stacked },
        keys: game.keys.length,
      }
    );
  // Only the first deal is mended, so a game that it then plays by itself may never end.
  if (mendsDeal && game.ending.cause === "hang") return undefined;
  return leavingFault(game, game.stacked.at(-1)!.keys, expected, { program, farewell });
}

export function escapeFault(
  game: Game,
  { program }: Table,
  { farewell, escapeAt = 0 }: Keyboard,
): Leaving {
  const expected: Expected = { kind: "toEndOnEscape", key: escapeAt };
  // More than one card would be a game that it went on to play by itself.
  const [stacked, another] = game.stacked.filter(({ keys }) => keys === escapeAt);
  const stepped: Leaving =
    stacked && !another
      ? {
          expected,
          cause: { kind: "steppedOnEscape", card: cardText(stacked.card) },
          keys: escapeAt,
        }
      : undefined;
  return leavingFault(game, escapeAt, expected, { program, farewell }) ?? stepped;
}

/** The answer to a question that the program asks before it ends, if it asks one. */
export async function farewellOf(
  table: Table,
  keyboard: Keyboard,
  candidates: string,
  faultIn: typeof endFault,
): Promise<string | undefined> {
  for (const farewell of candidates) {
    const answering = { ...keyboard, farewell };
    if (faultIn(await table.play(answering), table, answering)) continue;
    // A key that ends the program at any time answers no question.
    const { keys } = await table.play({ seed: keyboard.seed, key: farewell });
    if (keys.length > KEYS_BEFORE_ESCAPE) return farewell;
  }
  return undefined;
}

/** Whether it ends after some key. If it waits there for a key that it is not given, a doubt. */
function leavingFault(
  game: Game,
  keys: number,
  expected: Expected,
  { program, farewell }: Pick<Table, "program"> & Pick<Keyboard, "farewell">,
): Leaving {
  const pressed = game.keys.length;
  if (game.brokeDown || pressed < keys)
    return {
      expected,
      cause: { kind: "endedEarly", keys: pressed },
      keys: pressed,
      isCutShort: true,
    };
  const after = game.keys.slice(keys);
  if (!game.isOutOfKeys && after.length <= (farewell ? KEYS_BEFORE_ESCAPE : KEYS_TO_LEAVE))
    return undefined;

  // Waiting for one key in particular, and doing nothing meanwhile, is still a key to leave.
  const isIdle = after
    .slice(KEYS_TO_LEAVE, KEYS_BEFORE_ESCAPE + 1)
    .every(({ calls }) => calls === 0);
  if (!isIdle) return { expected, cause: { kind: "playedOn" }, keys };
  return game.isOutOfKeys ? { kind: "waitsToLeave", program } : undefined;
}
