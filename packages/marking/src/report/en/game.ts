import type {
  Caption,
  GameCause,
  GameDoubt,
  GameExpected,
  GameNote,
  GameStep,
  GameTitle,
} from "../../outcome/game.js";
import type { Catalogue } from "../catalogue.js";

const keysText = (count: number): string => `${count} ${count === 1 ? "key" : "keys"}`;

export const GAME: Catalogue<
  GameTitle | GameStep | GameExpected | GameCause | GameDoubt | GameNote | Caption
> = {
  gameCheck: ({ check, cards }) =>
    ({
      deal: `deals ${cards} different cards into the queue`,
      shuffle: "shuffles them",
      rule: "stacks the right cards, in the right order",
      step: "makes one step a key",
      escape: "ends on ESC",
      end: "ends with the game",
      shows: "shows the queue, the tops and both counters after each key",
    })[check],
  frame: ({ program, which }) =>
    which === "faulty" ? `${program}'s frame at the fault` : `${program}'s ${which} frame`,
  runGame: ({ program, deal }) =>
    `Run ${program}${deal.length > 0 ? `, which deals ${deal.join(" ")} …` : ""}`,
  pressKeys: ({ count }) => `Press ${keysText(count)}`,

  toDeal: ({ count }) => `${count} different cards in the queue`,
  toShuffle: () => "a shuffled deck",
  toStack: ({ card, isFirst }) => `${card} to be stacked ${isFirst ? "first" : "next"}`,
  toStackAfter: ({ card, keys, previous }) =>
    `${card} to be stacked ${keysText(keys)} after ${previous}`,
  toWaitForKey: () => "the first step to wait for a key",
  toShowTable: () => "the queue, the top of each pile and both counters on the screen",
  toShowDeal: () => "the whole queue on the screen, before the first step",
  toShowCards: ({ cards }) => `the whole queue on the screen, with ${cards.join(", ")}`,
  toShowTop: ({ card }) => `${card} on the screen, as the top of its pile`,
  toShowCounter: ({ counter, value }) =>
    `${value} on the screen, as the number of cards ${counter}`,
  toEndWithGame: () => "the program to end once the last card is stacked",
  toEndOnEscape: ({ key }) => `the program to end once ESC is pressed, as key ${key}`,
  toUseUnit: ({ units }) => `a program that uses ${units.join(" or ")}`,

  dealtTooFew: ({ count }) => `only ${count} were enqueued`,
  dealtNoCard: ({ card, absent }) => `${card} is no card, and ${absent} is missing`,
  dealtTwice: ({ card, absent }) => `${card} is there twice, and ${absent} is missing`,
  dealtInOrder: () => "the cards are in order, or nearly",
  stackedOther: ({ card }) => `${card} was`,
  neverStacked: ({ stacked }) => `it never was, with ${stacked} cards stacked`,
  endedMidGame: ({ stacked }) => `the program ended, with ${stacked} cards stacked`,
  stackedAfter: ({ keys, previous }) => `it was stacked ${keysText(keys)} after ${previous}`,
  endedEarly: ({ keys }) => `it had ended after ${keysText(keys)}`,
  neverMoved: ({ card, place, deals }) =>
    `${card} is in place ${place} in each of ${deals} deals, so the shuffle never moves it`,
  refusedByQueue: ({ card }) => `${card} was lost: it was enqueued while the queue was full`,
  steppedUnasked: () => "it examined a card before any key was pressed",
  steppedOnEscape: ({ card }) => `it first made one more step, and stacked ${card}`,
  wroteNothing: () => "it wrote nothing after that key",
  notOnScreen: () => "it is not there",
  shownTooFew: ({ value, count }) =>
    count === 0
      ? `no ${value} is there`
      : `${value} is there only ${count === 1 ? "once" : `${count} times`}`,
  queueUnread: () => "it does not read the queue's cards, to show them",
  pilesUnread: () => "it does not read the top of each pile, to show it",
  playedOn: () => "it went on playing",
  usesNoUnit: () => "it uses neither",

  waitsToLeave: ({ program }) => `to leave, ${program} waits for a key that it was not given`,
  hasMenu: () => "it seems to have a menu that no single key gets past",
  mayBeInMenu: ({ key }) =>
    `it was played by pressing ${key} at its menu, so its steps and its end could not be judged in full`,
  unreadableScreen: ({ program }) =>
    `the queue or the piles could not be made out in what ${program} draws`,
  playsOnlyOnOwnUnit: ({ path, unit }) =>
    `${path} plays on its own ${unit}, which did not pass, but not on a correct one`,
  hasOwnQueue: ({ path, units }) =>
    `${path} has a queue of its own, and uses neither ${units.join(" nor ")}`,
  mayNeedOwnTypes: ({ path, unit }) =>
    `${path} may need its own ${unit}, which is not the statement's`,
  needsFaultyUnit: ({ path, unit }) =>
    `${path} needs its own ${unit}, which did not pass, so the fault could be there`,

  noRandomize: ({ path }) => `${path} never calls Randomize, so it deals the same game each time.`,
  failsOnOwnUnit: ({ path, unit }) =>
    `${path} fails on your ${unit}, which is right, and plays on ours, which has room for one more card and disposes of no node. Does it enqueue a card before it dequeues it, or empty a copy of a linked queue?`,
};
