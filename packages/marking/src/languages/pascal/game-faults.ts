// What each check of solit asks of one game. Each gives the fault that it finds, if any.
import { TOTAL_CARTAS, type Carta } from "@tapete/card-adt";
import * as array from "@tapete/card-adt/array";
import { formatCard, iniciaBaraja, Solitario } from "@tapete/solitaire";
import type { Cause } from "../../outcome/cause.js";
import type { Doubt } from "../../outcome/doubt.js";
import type { Expected } from "../../outcome/expected.js";
import { brokeDown, type Game } from "./game.js";

export interface GameFault {
  readonly expected: Expected;
  readonly cause: Cause;
  /** How many keys had been read. */
  readonly keys: number;
  /** Whether it is only what follows from the program's having stopped short. */
  readonly isCutShort?: boolean;
}

/** One to notice that the queue is empty, and one to leave. */
const KEYS_TO_LEAVE = 2;
/** How many usual keys tapete_game.pas gives to leave, before it tries ESC. */
const KEYS_BEFORE_ESCAPE = 5;
const CARDS = new Set(iniciaBaraja().map(formatCard));

export function cardText({ palo, numero }: Carta): string {
  const text = `${numero}${"oceb"[palo - 1]}`;
  return CARDS.has(text) ? text : `(suit ${palo}, number ${numero})`;
}

export function dealFault({ deal, keys }: Game): GameFault | undefined {
  const texts = deal.map(cardText);
  const expected: Expected = { kind: "toDeal", count: TOTAL_CARTAS };
  if (deal.length < TOTAL_CARTAS)
    return {
      expected,
      cause: { kind: "dealtTooFew", count: deal.length },
      keys: keys.length,
      isCutShort: true,
    };
  const stranger = texts.find((text) => !CARDS.has(text));
  const absent = [...CARDS].find((card) => !texts.includes(card));
  if (absent === undefined) return undefined;
  const cause: Cause = stranger
    ? { kind: "dealtNoCard", card: stranger, absent }
    : { kind: "dealtTwice", card: texts.find((text, at) => texts.indexOf(text) < at)!, absent };
  return { expected, cause, keys: 0 };
}

/** In any laid-out order, most cards are the same distance from the one before. Shuffled, few are. */
export function shuffleFault(game: Game): GameFault | undefined {
  if (game.deal.length < TOTAL_CARTAS) return dealFault(game);
  const places = game.deal.map(({ palo, numero }) => 12 * palo + numero);
  const gaps = places.slice(1).map((place, at) => place - places[at]!);
  const commonest = Math.max(...gaps.map((gap) => gaps.filter((other) => other === gap).length));
  if (commonest < TOTAL_CARTAS / 2) return undefined;
  return { expected: { kind: "toShuffle" }, cause: { kind: "dealtInOrder" }, keys: 0 };
}

export function ruleFault(game: Game): GameFault | undefined {
  const ours = stackedByOurs(game.deal);
  const at = agreed(game, ours);
  if (at === ours.length) return undefined;
  const theirs = game.stacked[at];
  const expected: Expected = {
    kind: "toStack",
    card: formatCard(ours[at]!.card),
    isFirst: at === 0,
  };
  if (theirs)
    return {
      expected,
      cause: { kind: "stackedOther", card: cardText(theirs.card) },
      keys: theirs.keys,
    };
  const cause: Cause = { kind: game.isOutOfKeys ? "neverStacked" : "endedMidGame", stacked: at };
  return { expected, cause, keys: game.keys.length, isCutShort: true };
}

/** Judged on the cards that it stacked in the right order, so that a wrong rule is charged once. */
export function stepFault(game: Game): GameFault | undefined {
  const ours = stackedByOurs(game.deal);
  const count = agreed(game, ours);
  if (count < 2) {
    // With no step of ours to compare, all that shows is whether any key stacked two cards.
    const keys = new Set(game.stacked.map((each) => each.keys));
    return keys.size >= 2 && keys.size === game.stacked.length ? undefined : ruleFault(game);
  }
  const offset = game.stacked[0]!.keys - ours[0]!.step;
  const at = ours
    .slice(0, count)
    .findIndex(({ step }, index) => game.stacked[index]!.keys !== step + offset);
  if (at === -1) return undefined;
  const previous = formatCard(ours[at - 1]!.card);
  return {
    expected: {
      kind: "toStackAfter",
      card: formatCard(ours[at]!.card),
      keys: ours[at]!.step - ours[at - 1]!.step,
      previous,
    },
    cause: {
      kind: "stackedAfter",
      keys: game.stacked[at]!.keys - game.stacked[at - 1]!.keys,
      previous,
    },
    keys: game.stacked[at]!.keys,
  };
}

export function endFault(game: Game): GameFault | Doubt | undefined {
  if (game.stacked.length < TOTAL_CARTAS) return ruleFault(game);
  return leavingFault(game, game.stacked.at(-1)!.keys, { kind: "toEndWithGame" });
}

export function escapeFault(game: Game, escapeAt: number): GameFault | Doubt | undefined {
  return leavingFault(game, escapeAt, { kind: "toEndOnEscape", key: escapeAt });
}

/** Whether it ends after some key. If it waits there for a key that it is not given, a reason to review. */
function leavingFault(game: Game, keys: number, expected: Expected): GameFault | Doubt | undefined {
  if (brokeDown(game) || game.keys.length < keys) {
    const cause: Cause = { kind: "endedEarly", keys: game.keys.length };
    return { expected, cause, keys: game.keys.length, isCutShort: true };
  }
  const after = game.keys.slice(keys);
  if (!game.isOutOfKeys && after.length <= KEYS_TO_LEAVE) return undefined;

  // Waiting for one key in particular, and doing nothing meanwhile, is still a key to leave.
  const isIdle = after
    .slice(KEYS_TO_LEAVE, KEYS_BEFORE_ESCAPE + 1)
    .every(({ calls }) => calls === 0);
  if (!isIdle) return { expected, cause: { kind: "playedOn" }, keys };
  return game.isOutOfKeys ? { kind: "waitsToLeave", program: "solit" } : undefined;
}

/** The cards in the order that our solitaire stacks them, and the step at which it does. */
function stackedByOurs(deal: readonly Carta[]): { card: Carta; step: number }[] {
  const game = new Solitario(deal, array);
  const stacked = [];
  while (!game.finished) {
    const { card, action } = game.step();
    if (action === "stacked") stacked.push({ card, step: game.examined });
  }
  return stacked;
}

/** How many cards it stacked before it first parted from ours. */
function agreed({ stacked }: Game, ours: readonly { card: Carta }[]): number {
  const at = ours.findIndex(
    ({ card }, index) => !stacked[index] || cardText(stacked[index].card) !== formatCard(card),
  );
  return at === -1 ? ours.length : at;
}
