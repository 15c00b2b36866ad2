// Whether the program shows, after each key, the queue, the top of each pile and both counters.
//
// The layout is free, and a card may be a word or a colour. So only the numbers in what it wrote are
// read, in any order, and only what they rule out is a fault.
import type { Carta } from "@tapete/card-adt";
import * as array from "@tapete/card-adt/array";
import { Solitario, type Snapshot } from "@tapete/solitaire";
import type { Cause } from "../../model/outcome/cause.js";
import type { Doubt } from "../../model/outcome/doubt.js";
import type { Expected } from "../../model/outcome/expected.js";
import { inStep, stepFault, type GameFault } from "./faults.js";
import { cardText, type Game, type Pause, type Table } from "./game.js";

/** A pause, and what is on the table then. */
interface Moment extends Snapshot {
  readonly keys: number;
  readonly pause: Pause;
  /** How often a number was written. */
  readonly countOf: (value: number) => number;
}

/** The others often have names: as, sota, caballo and rey. */
const isPlain = ({ numero }: Carta): boolean => numero >= 2 && numero <= 7;
/** A program that writes this share of the plain cards as numbers writes them all so. */
const SHARE_IN_DIGITS = 0.75;
/** One screen may be an exception, such as a message. */
const FEWEST_MISSES = 2;
/** With fewer, a game went wrong too soon to tell how much it reads. */
const FEWEST_MOMENTS = 20;
const COLOUR = /\p{Cc}\[[\d;?]*[a-z]/giu;

export function showsFault(game: Game, table: Table): GameFault | Doubt | undefined {
  const blank = game.keys.flatMap(({ written }, keys) =>
    keys > 0 && written.trim() === "" ? keys : [],
  );
  if (blank.length > game.keys.length / 2)
    return { expected: { kind: "toShowTable" }, cause: { kind: "wroteNothing" }, keys: blank[0]! };

  const [opening, moments] = momentsOf(game);
  const isInDigits = [...opening, ...moments.slice(0, 1)].some(hasDigits);
  const doubt: Doubt = { kind: "unreadableScreen", program: table.program };
  const evidence = (isInDigits ? unshownCard(moments) : undefined) ?? unshownCounter(moments);
  if (evidence) return evidence;
  if (isInDigits && opening.length > 0 && !opening.some(hasDigits))
    return faultAt(opening.at(-1)!, { kind: "toShowDeal" }, { kind: "notOnScreen" });
  if (moments.length < FEWEST_MOMENTS) return undefined;

  if (!isInDigits && isQueueUnread(moments))
    return table.readsInsides
      ? doubt
      : faultAt(moments[0]!, { kind: "toShowTable" }, { kind: "queueUnread" });
  return topsFault(
    moments,
    isInDigits,
    table.readsInsides || table.movesCursor ? doubt : undefined,
  );
}

/** The pauses before the first step, and after each step that it made as ours does, if it makes one a key. */
function momentsOf(game: Game): [opening: Moment[], moments: Moment[]] {
  const { offset, count, lastStep } = inStep(game);
  if (count < 2 || stepFault(game)?.cause.kind === "stackedAfter") return [[], []];
  const ours = new Solitario(game.deal, array);
  const at = (keys: number): Moment[] => {
    const pause = game.keys[keys];
    return pause ? [{ ...ours.snapshot(), keys, pause, countOf: counterOf(pause) }] : [];
  };
  const opening = game.keys.slice(0, Math.max(0, offset + 1)).flatMap((_, keys) => at(keys));
  const moments: Moment[] = [];
  while (ours.examined < lastStep - 1) {
    ours.step();
    moments.push(...at(ours.examined + offset));
  }
  return [opening, moments];
}

function counterOf({ screen, written }: Pause): Moment["countOf"] {
  const views = [screen, written].map((text) =>
    (text.replace(COLOUR, " ").match(/\d+/g) ?? []).map(Number),
  );
  return (value) =>
    Math.max(...views.map((numbers) => numbers.filter((each) => each === value).length));
}

function withRank(cards: readonly Carta[], numero: number): Carta[] {
  return cards.filter((card) => card.numero === numero);
}

function hasDigits({ queue, countOf }: Moment): boolean {
  const plain = queue.filter(isPlain);
  const shown = plain.filter(
    (card) => withRank(plain, card.numero).indexOf(card) < countOf(card.numero),
  );
  return plain.length > 0 && shown.length >= SHARE_IN_DIGITS * plain.length;
}

function unshownCard(moments: readonly Moment[]): GameFault | undefined {
  return firstOfSeveral(moments, (moment) => {
    const { queue, countOf } = moment;
    const short = queue
      .filter(isPlain)
      .find(({ numero }) => countOf(numero) < withRank(queue, numero).length);
    if (!short) return undefined;
    const cards = withRank(queue, short.numero).map(cardText);
    return faultAt(
      moment,
      { kind: "toShowCards", cards },
      { kind: "shownTooFew", value: short.numero, count: countOf(short.numero) },
    );
  });
}

function unshownCounter(moments: readonly Moment[]): GameFault | undefined {
  const faults = (["examined", "stacked"] as const).map((counter) =>
    firstOfSeveral(moments, (moment) => {
      // None and one may well be words.
      const value = moment[counter];
      if (value < 2 || moment.countOf(value) > 0) return undefined;
      return faultAt(moment, { kind: "toShowCounter", counter, value }, { kind: "notOnScreen" });
    }),
  );
  return faults.find((fault) => fault !== undefined);
}

/** Whether it neither reads the queue's cards, nor writes any less as they leave. */
function isQueueUnread(moments: readonly Moment[]): boolean {
  const [first, last] = [moments[0]!, moments.at(-1)!];
  const sizeOf = ({ pause }: Moment): number => pause.written.replace(/\s/g, "").length;
  const shrinks = sizeOf(first) - sizeOf(last) >= (first.queue.length - last.queue.length) / 2;
  return !shrinks && isUsual(moments, ({ pause, queue }) => pause.queueReads < queue.length / 2);
}

/** `doubt` is for a program that could show its piles without reading them. */
function topsFault(
  moments: readonly Moment[],
  isInDigits: boolean,
  doubt: Doubt | undefined,
): GameFault | Doubt | undefined {
  const suits = moments[0]!.tops.map((_, suit) => suit);
  const faults = suits.map((suit) =>
    firstOfSeveral(moments, (moment) => {
      const top = moment.tops[suit];
      if (
        !top ||
        !isPlain(top) ||
        moment.countOf(top.numero) > withRank(moment.queue, top.numero).length
      )
        return undefined;
      return faultAt(moment, { kind: "toShowTop", card: cardText(top) }, { kind: "notOnScreen" });
    }),
  );
  const [fault] = faults.filter((each) => each !== undefined);
  if (!fault) return undefined;
  // With some top always there as a number, the others are not words.
  const hasWholeGame = moments.at(-1)!.queue.length <= 1;
  if (isInDigits && hasWholeGame && faults.includes(undefined)) return fault;
  if (!isUsual(moments, ({ pause }) => pause.pileReads < suits.length)) return undefined;
  return doubt ?? faultAt(moments[0]!, { kind: "toShowTable" }, { kind: "pilesUnread" });
}

function isUsual(moments: readonly Moment[], holds: (moment: Moment) => boolean): boolean {
  return moments.filter(holds).length > moments.length / 2;
}

function firstOfSeveral(
  moments: readonly Moment[],
  faultIn: (moment: Moment) => GameFault | undefined,
): GameFault | undefined {
  const faults = moments.flatMap((moment) => faultIn(moment) ?? []);
  return faults.length >= FEWEST_MISSES ? faults[0] : undefined;
}

function faultAt({ keys, pause }: Moment, expected: Expected, cause: Cause): GameFault {
  return { expected, cause, keys, screen: pause.screen };
}
