import type {
  Caption,
  GameCause,
  GameDoubt,
  GameExpected,
  GameStep,
  GameTitle,
} from "../../outcome/game.js";
import type { Catalogue } from "../catalogue.js";

const keysText = (count: number): string => `${count} ${count === 1 ? "key" : "keys"}`;

export const GAME: Catalogue<
  GameTitle | GameStep | GameExpected | GameCause | GameDoubt | Caption
> = {
  gameCheck: ({ check, cards }) =>
    ({
      deal: `deals ${cards} different cards into the queue`,
      shuffle: "shuffles them",
      rule: "stacks the right cards, in the right order",
      step: "makes one step a key",
      escape: "ends on ESC",
      end: "ends with the game",
    })[check],
  frame: ({ program, which }) => `${program}'s ${which} frame`,
  runGame: ({ program, deal }) =>
    `Run ${program}${deal.length > 0 ? `, which deals ${deal.join(" ")} …` : ""}`,
  pressKeys: ({ count }) => `Press ${keysText(count)}`,

  toDeal: ({ count }) => `${count} different cards in the queue`,
  toShuffle: () => "a shuffled deck",
  toStack: ({ card, isFirst }) => `${card} to be stacked ${isFirst ? "first" : "next"}`,
  toStackAfter: ({ card, keys, previous }) =>
    `${card} to be stacked ${keysText(keys)} after ${previous}`,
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
  playedOn: () => "it went on playing",
  usesNoUnit: () => "it uses neither",

  waitsToLeave: ({ program }) => `to leave, ${program} waits for a key that it was not given`,
  hasMenu: () => "it seems to have a menu that Enter and Space cannot get past",
  hasOwnQueue: ({ path, units }) =>
    `${path} has a queue of its own, and uses neither ${units.join(" nor ")}`,
  mayNeedOwnTypes: ({ path, unit }) =>
    `${path} may need its own ${unit}, which is not the statement's`,
  needsFaultyUnit: ({ path, unit }) =>
    `${path} needs its own ${unit}, which did not pass, so the fault could be there`,
};
