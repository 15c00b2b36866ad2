// What each check of the solitaire asks of one game. Each gives the fault that it finds, if any.
import type { Carta } from "@tapete/card-adt";
import * as array from "@tapete/card-adt/array";
import { formatCard, Solitario } from "@tapete/solitaire";
import type { Cause } from "../../model/outcome/cause.js";
import type { Expected } from "../../model/outcome/expected.js";
import { cardsOf, cardText, type Game } from "./game.js";

export interface GameFault {
  readonly expected: Expected;
  readonly cause: Cause;
  /** How many keys had been read. */
  readonly keys: number;
  /** Whether it is only what follows from the program's having stopped short. */
  readonly isCutShort?: boolean;
  /** The screen that shows it. */
  readonly screen?: string;
}

/** In a small deck, fewer than this many may be in order by chance. */
const FEWEST_IN_ORDER = 8;

export function dealFault({ deck, deal, keys }: Game): GameFault | undefined {
  const cards = cardsOf(deck);
  const texts = deal.map(cardText);
  const expected: Expected = { kind: "toDeal", count: cards.length };
  if (deal.length < cards.length)
    return {
      expected,
      cause: { kind: "dealtTooFew", count: deal.length },
      keys: keys.length,
      isCutShort: true,
    };
  const stranger = texts.find((text) => !cards.includes(text));
  const absent = cards.find((card) => !texts.includes(card));
  if (absent === undefined) return undefined;
  const cause: Cause = stranger
    ? { kind: "dealtNoCard", card: stranger, absent }
    : { kind: "dealtTwice", card: texts.find((text, at) => texts.indexOf(text) < at)!, absent };
  return { expected, cause, keys: 0 };
}

/** In any laid-out order, most cards are the same distance from the one before. Shuffled, few are. */
export function shuffleFault(game: Game): GameFault | undefined {
  const { suits, ranks } = game.deck;
  if (game.deal.length < suits * ranks) return dealFault(game);
  const places = game.deal.map(({ palo, numero }) => ranks * palo + numero);
  const gaps = places.slice(1).map((place, at) => place - places[at]!);
  const commonest = Math.max(...gaps.map((gap) => gaps.filter((other) => other === gap).length));
  if (commonest < Math.max(FEWEST_IN_ORDER, game.deal.length / 2)) return undefined;
  return { expected: { kind: "toShuffle" }, cause: { kind: "dealtInOrder" }, keys: 0 };
}

/** A card that lies in the same place in each of several deals. */
export function unmovedFault(games: readonly Game[]): GameFault | undefined {
  const [first = [], ...others] = games.map(({ deal }) => deal.map(cardText));
  const at = first.findIndex((card, place) => others.every((deal) => deal[place] === card));
  if (at === -1) return undefined;
  const cause: Cause = { kind: "neverMoved", card: first[at]!, place: at + 1, deals: games.length };
  return { expected: { kind: "toShuffle" }, cause, keys: 0 };
}

export function ruleFault(game: Game): GameFault | undefined {
  const ours = stackedByOurs(game.deal);
  const at = agreed(game, ours);
  // Ending with one card left is a fault of the end alone.
  const isOneShort =
    at === ours.length - 1 && !game.brokeDown && !game.isOutOfKeys && game.refused.length === 0;
  if (at === ours.length || isOneShort) return undefined;
  const theirs = game.stacked[at];
  const expected: Expected = {
    kind: "toStack",
    card: formatCard(ours[at]!.card),
    isFirst: at === 0,
  };
  const lost = game.refused.map(cardText).find((card) => card === formatCard(ours[at]!.card));
  if (lost)
    return {
      expected,
      cause: { kind: "refusedByQueue", card: lost },
      keys: theirs?.keys ?? game.keys.length,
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
  const { offset, count: at } = inStep(game, ours);
  const unasked: GameFault = {
    expected: { kind: "toWaitForKey" },
    cause: { kind: "steppedUnasked" },
    keys: 0,
  };
  if (at === count) return offset < 0 ? unasked : undefined;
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

/**
 * How many cards it stacked at the keys at which ours would, were `offset` keys pressed first. Also
 * the step of the last of those.
 */
export function inStep(
  game: Game,
  ours = stackedByOurs(game.deal),
): { offset: number; count: number; lastStep: number } {
  const offset = (game.stacked[0]?.keys ?? 0) - ours[0]!.step;
  const same = ours.slice(0, agreed(game, ours));
  const late = same.findIndex(({ step }, index) => game.stacked[index]!.keys !== step + offset);
  const count = late === -1 ? same.length : late;
  return { offset, count, lastStep: ours[count - 1]?.step ?? 0 };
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
