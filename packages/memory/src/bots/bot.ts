import { drawIndex } from "../draw.js";
import type { Position } from "../exercise/position.js";
import type { Flip, View } from "../game/view.js";
import { valueText } from "../value-text.js";
import { Recall } from "./recall.js";
import { bestChoice } from "./strategy.js";

/**
 * - `random` remembers nothing.
 * - `forgetful` remembers the last 6 cards seen that are still on the table, `forgetful:N` the last N.
 * - `perfect` forgets nothing.
 * - `expert` also hides information from its opponent, with two players on distinct pairs.
 */
export type BotKind = "random" | "forgetful" | `forgetful:${number}` | "perfect" | "expert";

/** A player that is given only a {@link View} and each {@link Flip}, so it cannot cheat. */
export interface Bot {
  /** Shows it a flip. Call this for every flip of the game, its own too. Twice running does no harm. */
  see(flip: Flip): void;
  /** The card that it would flip now. */
  choose(): Position;
}

const SPANS = new Map([
  ["random", 0],
  ["forgetful", 6],
  ["perfect", Infinity],
  ["expert", Infinity],
]);

/** Whether some text, such as a user's choice of opponent, names a bot. */
export function isBotKind(kind: string): kind is BotKind {
  return spanOf(kind) !== undefined;
}

/** Seats a bot at the table that `view` shows. `random` gives numbers in [0, 1). */
export function createBot(kind: BotKind, view: View, random: () => number = Math.random): Bot {
  const span = spanOf(kind);
  if (span === undefined) {
    throw new RangeError(
      `Cannot make a ${valueText(kind)} bot: use random, forgetful, forgetful:N, perfect or expert`,
    );
  }
  const recall = new Recall(view, span);
  const isStrategic = kind === "expert" && view.scores.length === 2 && view.distinctPairs;

  function anyUnknown(): number {
    const cell = recall.unknown[drawIndex(recall.unknown.length, random)]?.cell;
    if (cell === undefined) throw new RangeError("Cannot choose: no card is left to flip");
    return cell;
  }

  function secondWithNoMate(): number {
    // The model has no state with a known pair left lying, which only another's first flip can cause.
    if (!isStrategic || recall.findPair() !== undefined) return anyUnknown();
    const { known, unknown } = recall;
    const pairs = (known.length + unknown.length + 1) / 2;
    return bestChoice(pairs, known.length).move === 1 ? known[0]!.cell : anyUnknown();
  }

  function chooseCell(): number {
    if (recall.faceUp === undefined) return recall.findPair() ?? anyUnknown();
    return recall.find(recall.faceUp.card) ?? secondWithNoMate();
  }

  return { see: (flip) => recall.see(flip), choose: () => recall.positionOf(chooseCell()) };
}

/** How many face-down cards a kind of bot remembers. */
function spanOf(kind: string): number | undefined {
  const digits = /^forgetful:(\d+)$/.exec(kind)?.[1];
  return digits === undefined ? SPANS.get(kind) : Number(digits);
}
